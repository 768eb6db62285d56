import type { Triple } from '../maths/triple.ts';
import { crossesItself } from './crossing.ts';
import type { Polyhedron } from './polyhedron.ts';
import { distance, mean } from './vectors.ts';

export interface FaceKind {
  /** In the singular, such as "square" or "regular pentagon". */
  readonly name: string;
  readonly corners: number;
  readonly count: number;
}

const POLYGONS = ['quadrilateral', 'pentagon', 'hexagon', 'heptagon', 'octagon', 'nonagon', 'decagon'];

/** From the fewest corners to the most. */
export function faceKindsOf({ vertices, faces }: Polyhedron): FaceKind[] {
  const kinds = new Map<string, { name: string; corners: number; count: number }>();
  for (const { corners } of faces) {
    const name = crossesItself(vertices, corners)
      ? `crossed ${polygonName(corners.length)}`
      : nameOf(corners.map((corner) => vertices[corner]));
    const kind = kinds.get(name);
    if (kind) kind.count++;
    else kinds.set(name, { name, corners: corners.length, count: 1 });
  }
  return [...kinds.values()].sort((a, b) => a.corners - b.corners || b.count - a.count);
}

/** Such as "12 regular pentagons, 20 regular hexagons". */
export function describeFaceKinds(kinds: readonly FaceKind[]): string {
  const plural = (name: string): string => (name === 'rhombus' ? 'rhombi' : `${name}s`);
  return kinds.map(({ name, count }) => `${count} ${count === 1 ? name : plural(name)}`).join(', ');
}

function nameOf(points: readonly Triple[]): string {
  const sides = points.map((point, i) => distance(point, points[(i + 1) % points.length]));
  const isEquilateral = sides.every((side) => same(side, sides[0]));
  if (points.length === 3) {
    if (isEquilateral) return 'equilateral triangle';
    return sides.some((side, i) => same(side, sides[(i + 1) % 3]))
      ? 'isosceles triangle'
      : 'scalene triangle';
  }
  const middle = mean(points);
  const isRound = points.every((point) => same(distance(point, middle), distance(points[0], middle)));
  if (points.length > 4) return `${isEquilateral && isRound ? 'regular ' : ''}${polygonName(points.length)}`;
  if (isEquilateral) return isRound ? 'square' : 'rhombus';
  const [a, b, c, d] = sides;
  if (same(a, c) && same(b, d)) return isRound ? 'rectangle' : 'parallelogram';
  return (same(a, b) && same(c, d)) || (same(b, c) && same(d, a)) ? 'kite' : 'quadrilateral';
}

function polygonName(corners: number): string {
  return POLYGONS[corners - 4] ?? `${corners}-gon`;
}

function same(a: number, b: number): boolean {
  return Math.abs(a - b) <= 1e-3 * (a + b);
}
