import { MathUtils, PerspectiveCamera, Quaternion, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { Triple } from '../../maths/triple.ts';
import type { Stage } from '../../render/stage.ts';

const GLIDE_MS = 650;

/** Where a camera stands, how it is turned, and the point that it attends to. */
export class Shot {
  readonly position = new Vector3();
  readonly quaternion = new Quaternion();
  readonly focus = new Vector3();
}

/** Moves the stage's camera: the user orbits it, unless something holds it. Each change is a glide. */
export class CameraRig {
  /** The user's own camera, which keeps its place while the shown one is held. */
  readonly eye = new PerspectiveCamera();
  readonly orbit: OrbitControls;
  private isLocked = false;
  private holder: ((shot: Shot) => void) | null = null;
  private readonly from = new Shot();
  private readonly wanted = new Shot();
  private glideStart = -Infinity;

  constructor(
    private readonly stage: Stage,
    private readonly onChange: () => void,
  ) {
    this.orbit = new OrbitControls(this.eye, stage.renderer.domElement);
    this.orbit.addEventListener('change', onChange);
  }

  get gliding(): boolean {
    return performance.now() - this.glideStart < GLIDE_MS;
  }

  /** Set while a drag belongs to something else, such as the gizmo. */
  get locked(): boolean {
    return this.isLocked;
  }

  set locked(locked: boolean) {
    this.isLocked = locked;
    this.orbit.enabled = !locked;
  }

  jumpTo(position: Triple, target: Triple): void {
    this.eye.position.fromArray(position);
    this.orbit.target.fromArray(target);
    this.glideStart = -Infinity;
    this.onChange();
  }

  /** Lets `holder` place the camera in each frame, or with null gives it back to the user. */
  hold(holder: CameraRig['holder']): void {
    this.holder = holder;
    this.orbit.enabled = holder === null;
    this.glide();
  }

  /** Eases from where the camera is now to wherever it is wanted next. */
  glide(): void {
    const { camera, focus } = this.stage;
    this.from.position.copy(camera.position);
    this.from.quaternion.copy(camera.quaternion);
    this.from.focus.copy(focus);
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches) this.glideStart = performance.now();
    this.onChange();
  }

  /** Returns whether it needs another frame. */
  update(): boolean {
    const { eye, from, wanted } = this;
    const { camera, focus } = this.stage;
    if (this.holder) this.holder(wanted);
    else {
      eye.fov = camera.fov;
      this.orbit.update();
      wanted.position.copy(eye.position);
      wanted.quaternion.copy(eye.quaternion);
      wanted.focus.copy(this.orbit.target);
    }
    const share = MathUtils.smootherstep(performance.now() - this.glideStart, 0, GLIDE_MS);
    camera.position.lerpVectors(from.position, wanted.position, share);
    camera.quaternion.slerpQuaternions(from.quaternion, wanted.quaternion, share);
    focus.lerpVectors(from.focus, wanted.focus, share);
    camera.updateMatrixWorld();
    return share < 1;
  }

  dispose(): void {
    this.orbit.dispose();
  }
}
