import type { Triple } from '../../../maths/triple.ts';
import type { Polyhedron } from '../../polyhedron.ts';
import { distance, dot, mean, polygonCross, subtract, unit } from '../../vectors.ts';
import { halfEdgesOf } from '../half-edges.ts';
import { curvaturesOf } from './circles.ts';
import { posedLike } from './pose.ts';
import { touchPoints } from './touch-points.ts';

const TOLERANCE = 1e-7;
const SHORTEST_EDGE = 1e-7;

/**
 * The one solid with these faces whose edges all touch the unit sphere, at points whose mean is its centre. It is
 * convex, with flat faces, and has every symmetry that the faces allow. Null where doubles cannot hold it, or no
 * convex solid has such faces.
 */
export function canonicalForm(solid: Polyhedron, onProgress: (share: number) => void): Polyhedron | null {
  const halves = halfEdgesOf(solid);
  const { from, twin, edge, ofVertex, ofEdge } = halves;
  const touches = touchPoints(halves, curvaturesOf(halves, onProgress));
  // A vertex is the tip of the cone that touches the sphere along its horizon.
  const vertices = ofVertex.map((ring): Triple => {
    const horizon = ring.map((half) => edge[half]);
    const axis = polygonCross(touches, horizon);
    const height = dot(axis, mean(horizon.map((index) => touches[index])));
    return [axis[0] / height, axis[1] / height, axis[2] / height];
  });
  const touchesSphere = (half: number): boolean => {
    const [start, end, touch] = [vertices[from[half]], vertices[from[twin[half]]], touches[edge[half]]];
    const span = distance(start, end);
    const detour = distance(start, touch) + distance(touch, end) - span;
    const slope = dot(unit(subtract(end, start)), touch);
    return span > SHORTEST_EDGE && detour < TOLERANCE * span && Math.abs(slope) < TOLERANCE;
  };
  return ofEdge.every(touchesSphere)
    ? { vertices: posedLike(vertices, solid.vertices), faces: solid.faces }
    : null;
}
