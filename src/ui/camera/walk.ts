import { MathUtils, Spherical, Vector2, Vector3 } from 'three';
import type { Page } from '../page.ts';
import { easedShare } from '../view/easing.ts';
import { sceneView } from '../view/scene-view.ts';
import type { HeldKeys } from './held-keys.ts';
import { Stick } from './stick.ts';

const EYE_HEIGHT = 1.7;
/** The time to walk from a scene's camera to its target. */
const CROSSING_SECONDS = 4;
const HURRY = 3;
/** In radians: a second's turn by key, and how near to straight up or down one can look. */
export const TURN_RATE = 1.8;
const POLE = 0.1;

/** Walking: the keys or the stick move the eye on a level, and a drag turns it. */
export class Walk {
  private readonly stick: Stick;
  /** Right and ahead, as shares of the walking speed. */
  private readonly pace = new Vector2();
  private speed = 1;

  constructor(
    private readonly page: Page,
    private readonly keys: HeldKeys,
  ) {
    this.stick = new Stick(page.requestFrame);
    page.slots.corner.append(this.stick.element);
    page.onFrame((seconds) => this.advance(seconds));
    this.lookByDragging();
  }

  /** Steps down to the ground, if there is one, facing the same way. */
  start(): void {
    const { session, view } = this.page;
    const [from, to] = sceneView(session.data, 1).map((point) => new Vector3(...point));
    const size = from.distanceTo(to) || 1;
    this.speed = size / CROSSING_SECONDS;
    const [position, target] = [view.rig.eye.position.clone(), view.rig.orbit.target.clone()];
    // On a table top or among mountains, a person's height would show nothing.
    if (session.world.ground) position.y = MathUtils.clamp(EYE_HEIGHT, size / 50, size / 4);
    view.rig.glideTo(position.toArray(), target.toArray());
    view.rig.mode = 'walk';
  }

  private get isActive(): boolean {
    const { rig } = this.page.view;
    return rig.mode === 'walk' && rig.isFree;
  }

  private advance(seconds: number): boolean {
    const { keys, pace, stick } = this;
    const { rig } = this.page.view;
    if (stick.element.hidden !== (rig.mode !== 'walk')) stick.element.hidden = rig.mode !== 'walk';
    if (!this.isActive) {
      pace.set(0, 0);
      return false;
    }
    const wanted = new Vector2(keys.along('aside'), keys.along('ahead')).add(stick.tilt).clampLength(0, 1);
    pace.lerp(wanted.multiplyScalar(keys.hurrying ? HURRY : 1), easedShare(seconds));
    const isMoving = Math.max(pace.length(), wanted.length()) > 0.01;
    const turn = keys.along('turn');
    if (turn) this.look(-turn * TURN_RATE * seconds, 0);
    const stride = new Vector3(pace.x, 0, -pace.y).applyAxisAngle(rig.eye.up, rig.orbit.getAzimuthalAngle());
    if (isMoving) rig.carry(stride.multiplyScalar(this.speed * seconds));
    return isMoving || turn !== 0;
  }

  /** Swings the target about the eye. */
  private look(left: number, up: number): void {
    const { eye, orbit } = this.page.view.rig;
    const sight = new Spherical().setFromVector3(orbit.target.sub(eye.position));
    sight.theta += left;
    sight.phi = MathUtils.clamp(sight.phi - up, POLE, Math.PI - POLE);
    orbit.target.setFromSpherical(sight).add(eye.position);
    this.page.requestFrame();
  }

  private lookByDragging(): void {
    const { camera, renderer } = this.page.view.stage;
    const canvas = renderer.domElement;
    const { signal } = this.page;
    let last: PointerEvent | null = null;
    const grab = (event: PointerEvent): void => {
      if (!this.isActive) return;
      canvas.setPointerCapture(event.pointerId);
      last = event;
    };
    const drag = (event: PointerEvent): void => {
      if (last?.pointerId !== event.pointerId || !this.isActive) return;
      // The world moves with the pointer, as it does in an orbit.
      const perPixel = MathUtils.degToRad(camera.fov) / canvas.clientHeight;
      this.look((event.clientX - last.clientX) * perPixel, (event.clientY - last.clientY) * perPixel);
      last = event;
    };
    const drop = ({ pointerId }: PointerEvent): void => {
      if (last?.pointerId === pointerId) last = null;
    };
    canvas.addEventListener('pointerdown', grab, { signal });
    canvas.addEventListener('pointermove', drag, { signal });
    for (const type of ['pointerup', 'pointercancel'] as const)
      canvas.addEventListener(type, drop, { signal });
  }
}
