// Geometry on the paper, in millimetres with y up.

export type Point = readonly [number, number];
/** Counter-clockwise. */
export type Polygon = readonly Point[];

export interface Box {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

/** A patch of paper. Its parts are convex, which makes overlap a simple test. */
export interface Patch {
  readonly outline: Polygon;
  readonly parts: readonly Polygon[];
  readonly box: Box;
}

/** An overlap shallower than this is rounding between neighbours. */
const TOUCH = 1e-6;

export function span(a: Point, b: Point): number {
  const x = b[0] - a[0];
  const y = b[1] - a[1];
  return Math.sqrt(x * x + y * y);
}

export function direction(a: Point, b: Point): Point {
  const length = span(a, b);
  return [(b[0] - a[0]) / length, (b[1] - a[1]) / length];
}

/** Measures points along the line from `a` to `b`, and to its left. */
export function intoFrame(a: Point, b: Point): (point: Point) => Point {
  const [c, s] = direction(a, b);
  return (point) => {
    const x = point[0] - a[0];
    const y = point[1] - a[1];
    return [x * c + y * s, y * c - x * s];
  };
}

/** The reverse of `intoFrame`. */
export function outOfFrame(a: Point, b: Point): (point: Point) => Point {
  const [c, s] = direction(a, b);
  return (point) => [a[0] + point[0] * c - point[1] * s, a[1] + point[0] * s + point[1] * c];
}

export function sideOf(polygon: Polygon, index: number): [Point, Point] {
  return [polygon[index], polygon[(index + 1) % polygon.length]];
}

export const EMPTY_BOX: Box = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity };

/** The least box that holds `start`, and the points once they are moved. */
export function boxOf(points: readonly Point[], start = EMPTY_BOX, move?: (point: Point) => Point): Box {
  let { left, right, bottom, top } = start;
  for (const point of points) {
    const moved = move ? move(point) : point;
    left = Math.min(left, moved[0]);
    right = Math.max(right, moved[0]);
    bottom = Math.min(bottom, moved[1]);
    top = Math.max(top, moved[1]);
  }
  return { left, right, bottom, top };
}

export function patchOf(outline: Polygon, parts: readonly Polygon[] = [outline]): Patch {
  return { outline, parts, box: boxOf(outline) };
}

export function movePatch({ outline, parts }: Patch, move: (point: Point) => Point): Patch {
  return patchOf(
    outline.map(move),
    parts.map((part) => part.map(move)),
  );
}

export function areaOf(polygon: Polygon): number {
  let twice = 0;
  for (let i = 0; i < polygon.length; i++) {
    const [a, b] = sideOf(polygon, i);
    twice += a[0] * b[1] - a[1] * b[0];
  }
  return twice / 2;
}

/** Where to write on a patch, and how far that is from the nearest side of its largest part. */
export function roomIn({ parts }: Patch): { centre: Point; radius: number } {
  const part = parts.reduce((best, next) => (areaOf(next) > areaOf(best) ? next : best));
  // Weighting each corner by the sides that do not touch it gives a triangle's incentre.
  const sides = part.map((_, i) => span(...sideOf(part, i)));
  const weights = part.map((_, i) => (part.length === 3 ? sides[(i + 1) % 3] : 1));
  const total = weights.reduce((sum, weight) => sum + weight);
  const [x, y] = [0, 1].map((axis) => part.reduce((sum, at, i) => sum + at[axis] * weights[i], 0) / total);
  const radius = Math.min(...part.map((_, i) => intoFrame(...sideOf(part, i))([x, y])[1]));
  return { centre: [x, y], radius };
}

export function overlap(a: Patch, b: Patch): boolean {
  const { left, right, bottom, top } = a.box;
  if (left > b.box.right || right < b.box.left || bottom > b.box.top || top < b.box.bottom) return false;
  return a.parts.some((one) => b.parts.some((other) => !parted(one, other) && !parted(other, one)));
}

/** Whether one of the polygon's sides has all the points outside it. */
function parted(polygon: Polygon, points: Polygon): boolean {
  return polygon.some((a, i) => {
    const b = polygon[(i + 1) % polygon.length];
    const dx = b[0] - a[0];
    const dy = b[1] - a[1];
    const slack = TOUCH * span(a, b);
    return points.every((point) => dx * (point[1] - a[1]) - dy * (point[0] - a[0]) <= slack);
  });
}
