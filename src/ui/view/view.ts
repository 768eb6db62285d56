import { MathUtils, Raycaster, Vector2, type Ray, type Vector3 } from 'three';
import { FULL_DETAIL, Quality } from '../../render/quality.ts';
import { BlankRenderer, createWebGlRenderer, type Renderer } from '../../render/renderer.ts';
import { Stage } from '../../render/stage.ts';
import type { World } from '../../world/world.ts';
import { PanelPointer } from '../panels/panel-pointer.ts';
import { Panels } from '../panels/panels.ts';
import { CameraRig } from './camera-rig.ts';
import { onClicks } from './clicks.ts';
import { pick } from './pick.ts';
import { pickJoint, type PickedJoint } from './pick-joint.ts';

interface Frame {
  /** The time since the last frame, and how much of such a time goes on stepping the world. */
  readonly seconds: number;
  readonly stepping: number;
  /** Whether more frames will follow. */
  readonly isRunning: boolean;
}

const STILL: Frame = { seconds: 0, stepping: 0, isRunning: false };

/** How many pixels a click may miss a joint by. */
const JOINT_SLACK = { mouse: 6, touch: 16 };

function bestRenderer(): Renderer {
  try {
    return createWebGlRenderer();
  } catch {
    return new BlankRenderer();
  }
}

/** The 3D part of the page: the picture, the camera and the live panels. With no WebGL, only the picture is missing. */
export class View {
  readonly stage: Stage;
  readonly rig: CameraRig;
  readonly panels: Panels;
  /** Hears of each click that is not for a panel's applet. */
  onClick?: (event: PointerEvent) => void;
  /** For what lies over the picture, and must keep up with the camera. */
  afterDraw?: () => void;
  private readonly quality = new Quality();
  private readonly listening = new AbortController();
  private blend = 1;

  constructor(
    readonly element: HTMLElement,
    public world: World,
    onChange: () => void,
  ) {
    const { signal } = this.listening;
    this.stage = new Stage(element, onChange, bestRenderer());
    this.stage.show(world);
    this.rig = new CameraRig(this.stage, onChange);
    this.panels = new Panels(this.stage, this.rig, onChange, signal);
    element.append(this.panels.element);
    const pointer = new PanelPointer(this, this.panels, signal);
    onClicks(this.stage.renderer.domElement, signal, (event) => {
      if (this.rig.locked) return;
      const isForApplet = (!event.shiftKey && pointer.click(event)) || this.panels.played;
      if (!isForApplet) this.onClick?.(event);
    });
  }

  show(world: World): void {
    this.world = world;
    this.stage.show(world);
  }

  rayThrough({ clientX, clientY }: Pick<PointerEvent, 'clientX' | 'clientY'>): Ray {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const caster = new Raycaster();
    const onScreen = new Vector2(((clientX - left) / width) * 2 - 1, 1 - ((clientY - top) / height) * 2);
    caster.setFromCamera(onScreen, this.stage.lens);
    const { ray } = caster;
    if (!this.stage.flat) return ray;
    // Tolerances go by the distance along a ray. So it starts level with the eye, or that far before a nearer solid.
    const { camera, focus, lens } = this.stage;
    const toSolid = pick(this.world, ray)?.distance ?? Infinity;
    const toEye = lens.position.distanceTo(camera.position);
    return ray.recast(Math.min(toEye, toSolid - camera.position.distanceTo(focus)));
  }

  metresPerPixelAt(point: Vector3): number {
    const { camera, flat, focus } = this.stage;
    const height = 2 * Math.tan(MathUtils.degToRad(camera.getEffectiveFOV()) / 2);
    return (height * camera.position.distanceTo(flat ? focus : point)) / this.element.clientHeight;
  }

  /** The joint that is drawn under the pointer, or close to it. */
  jointAt(event: Pick<PointerEvent, 'clientX' | 'clientY' | 'pointerType'>): PickedJoint | null {
    const pixel = MathUtils.degToRad(this.stage.camera.getEffectiveFOV()) / this.element.clientHeight;
    const slack = pixel * JOINT_SLACK[event.pointerType === 'mouse' ? 'mouse' : 'touch'];
    const ray = this.rayThrough(event);
    return pickJoint(this.world, ray, this.stage.jointsNear(ray, slack), slack);
  }

  /** Returns whether it needs another frame. */
  draw(blend: number, { seconds, stepping, isRunning }: Frame = STILL): boolean {
    this.blend = blend;
    this.panels.place(this.world, blend);
    const gliding = this.rig.update(seconds, this.world.ground !== null);
    const maySkimp = (isRunning || (gliding && seconds > 0)) && !this.panels.played;

    this.stage.detail = maySkimp ? this.quality.after(seconds, stepping) : FULL_DETAIL;
    let putOff = false;
    this.stage.draw(blend, () => (putOff = this.panels.paint()));
    this.afterDraw?.();
    return gliding || putOff;
  }

  /** The world in full detail, with no handles or outlines. Null where it cannot be drawn. */
  picture(): HTMLCanvasElement | null {
    const picture = this.stage.picture(() => this.draw(this.blend));
    // Again with the handles, so that they do not blink.
    if (picture) this.stage.draw(this.blend);
    return picture;
  }

  dispose(): void {
    this.listening.abort();
    this.panels.clear();
    this.rig.dispose();
    this.stage.dispose();
  }
}
