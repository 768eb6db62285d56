// Pictures of solids on 2D canvases. A WebGL view for each of a hundred cards would cost far more.

import { Color, Euler, Quaternion, Sphere, Vector3 } from 'three';
import { PLAIN_FACE, type Polyhedron } from '../../polyhedron/polyhedron.ts';
import { mean, polygonCross, unit } from '../../polyhedron/vectors.ts';
import { InputError } from '../../text/problem.ts';
import { element } from '../../ui/kit/element.ts';

type Source = () => Polyhedron | Promise<Polyhedron>;

const PIXELS = 160;
const TURN = new Quaternion().setFromEuler(new Euler(0.45, -0.5, 0));
const LIGHT = new Vector3(-0.4, 0.6, 0.7).normalize();
/** With more faces than this, the edges would hide the colours. */
const MOST_OUTLINED = 500;
/** With more, drawing would hold the page up. */
const MOST_PICTURED = 100_000;

/** A picture for Your work, as a `data:` URL. */
export function pictureOf(solid: Polyhedron): string | undefined {
  if (solid.faces.length > MOST_PICTURED) return undefined;
  const canvas = element('canvas', { width: 152, height: 108 });
  draw(canvas, solid);
  return canvas.toDataURL();
}

/** Draws each canvas when it first scrolls into view, one to a task. */
export class Thumbnails {
  private readonly sources = new Map<Element, Source>();
  private readonly inView = new Set<Element>();
  private isDrawing = false;
  private readonly observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) this.inView[isIntersecting ? 'add' : 'delete'](target);
    if (!this.isDrawing) void this.drawThoseInView();
  });

  add(source: Source): HTMLCanvasElement {
    const canvas = element('canvas', { width: PIXELS, height: PIXELS, ariaHidden: 'true' });
    this.sources.set(canvas, source);
    this.observer.observe(canvas);
    return canvas;
  }

  dispose(): void {
    this.observer.disconnect();
    this.inView.clear();
  }

  private async drawThoseInView(): Promise<void> {
    this.isDrawing = true;
    for (const canvas of this.inView) {
      this.inView.delete(canvas);
      this.observer.unobserve(canvas);
      try {
        const solid = await this.sources.get(canvas)?.();
        if (solid) draw(canvas as HTMLCanvasElement, solid);
      } catch (error) {
        // A file with a mistake has no picture. Opening it shows why.
        if (!(error instanceof InputError)) console.error(error);
      }
      await new Promise((resume) => setTimeout(resume));
    }
    this.isDrawing = false;
  }
}

/** The faces that look at us, from the farthest to the nearest. */
function draw(canvas: HTMLCanvasElement, { vertices, faces }: Polyhedron): void {
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) return;
  const turned = vertices.map((vertex) => new Vector3(...vertex).applyQuaternion(TURN));
  const { center, radius } = new Sphere().setFromPoints(turned);
  const points = turned.map((point) =>
    point
      .sub(center)
      .multiplyScalar((0.47 * canvas.height) / radius)
      .toArray(),
  );
  const shown = faces
    .map((face) => ({
      ...face,
      normal: new Vector3(...unit(polygonCross(points, face.corners))),
      depth: mean(face.corners.map((corner) => points[corner]))[2],
    }))
    .filter(({ normal }) => normal.z > 0)
    .sort((a, b) => a.depth - b.depth);
  pen.setTransform(1, 0, 0, -1, canvas.width / 2, canvas.height / 2);
  pen.lineJoin = 'round';
  for (const { corners, color, normal } of shown) {
    pen.beginPath();
    for (const corner of corners) pen.lineTo(points[corner][0], points[corner][1]);
    pen.closePath();
    pen.fillStyle = new Color(color ?? PLAIN_FACE)
      .multiplyScalar(0.3 + 0.75 * Math.max(normal.dot(LIGHT), 0))
      .getStyle();
    pen.strokeStyle = faces.length > MOST_OUTLINED ? pen.fillStyle : '#171d2b99';
    pen.fill();
    pen.stroke();
  }
}
