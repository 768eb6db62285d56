import { Matrix4, Ray, Vector3, type Frustum, type PerspectiveCamera } from 'three';
import type { Runner } from '../../applet/runner.ts';
import { Surface } from '../../applet/surface.ts';
import { Screen } from '../../render/screen.ts';
import { isSquareInFrustum } from './in-frustum.ts';

/** An applet that nobody is playing is repainted at most this often. */
const IDLE_FRAME_MS = 60;

const matrix = new Matrix4();
const scratch = new Matrix4();
const localRay = new Ray();
const point = new Vector3();

export interface Spot {
  /** In the applet's units, from its top left. */
  readonly x: number;
  readonly y: number;
  readonly inside: boolean;
  readonly distance: number;
}

/** One applet, or one popup, on a rectangle in the world. */
export class AppletWindow {
  readonly screen = new Screen();
  readonly surface: Surface;
  private resolution = 0;
  private paintedAt = -Infinity;

  constructor(readonly runner: Runner) {
    this.surface = new Surface(runner);
    this.surface.twin.setActive(false);
  }

  /** Whether the camera sees its front. */
  isInView(camera: PerspectiveCamera, frustum: Frustum): boolean {
    const { mesh } = this.screen;
    return (
      mesh.visible &&
      mesh.worldToLocal(point.copy(camera.position)).z > 0 &&
      isSquareInFrustum(mesh.matrixWorld, frustum)
    );
  }

  /** Paints and uploads if there is need. Returns whether a paint has been put off. */
  refresh(camera: PerspectiveCamera, bufferHeight: number, played: boolean): boolean {
    const { mesh } = this.screen;
    const distance = point.setFromMatrixPosition(mesh.matrixWorld).distanceTo(camera.position);
    const pixelsPerMetre = (bufferHeight * camera.projectionMatrix.elements[5]) / (2 * distance);
    const needed = Math.min(Math.max((pixelsPerMetre * mesh.scale.x) / this.runner.width, 0.5), 8);
    // Half again as many texels as pixels keeps text sharp; the slack saves a new texture at every small move.
    const resized = this.resolution < needed * 1.2 || this.resolution > needed * 3.5;
    if (resized) this.resolution = needed * 1.7;
    if (!resized && !played && performance.now() - this.paintedAt < IDLE_FRAME_MS)
      return this.runner.needsPaint;
    if (this.surface.paint(this.resolution)) {
      this.screen.show(this.surface.canvas);
      this.paintedAt = performance.now();
    }
    return false;
  }

  /** Where a ray meets the front of its plane. */
  spotOn(ray: Ray): Spot | null {
    const { mesh } = this.screen;
    const { origin, direction } = localRay.copy(ray).applyMatrix4(matrix.copy(mesh.matrixWorld).invert());
    if (!mesh.visible || origin.z <= 0 || direction.z >= 0) return null;
    const { x, y } = localRay.at(-origin.z / direction.z, point);
    return {
      x: (x + 0.5) * this.runner.width,
      y: (0.5 - y) * this.runner.height,
      inside: Math.abs(x) <= 0.5 && Math.abs(y) <= 0.5,
      distance: mesh.localToWorld(point).distanceTo(ray.origin),
    };
  }

  /** Lays the DOM twin over the picture, so that focus rings and touch exploration land on it. */
  alignTwin(camera: PerspectiveCamera, width: number, height: number): void {
    matrix
      .set(width / 2, 0, 0, width / 2, 0, -height / 2, 0, height / 2, 0, 0, 1, 0, 0, 0, 0, 1)
      .multiply(camera.projectionMatrix)
      .multiply(camera.matrixWorldInverse)
      .multiply(this.screen.mesh.matrixWorld)
      .multiply(
        scratch.makeScale(1 / this.runner.width, -1 / this.runner.height, 1).setPosition(-0.5, 0.5, 0),
      );
    const [xx, xy, , xw, yx, yy, , yw, , , , , x, y, , w] = matrix.elements;
    const flat = [xx, xy, 0, xw, yx, yy, 0, yw, 0, 0, w, 0, x, y, 0, w].map((value) =>
      (value / w).toFixed(9),
    );
    this.surface.twin.element.style.transform = `matrix3d(${flat.join()})`;
  }

  dispose(): void {
    this.screen.dispose();
    this.surface.twin.element.remove();
    this.surface.pads.element.remove();
  }
}
