import { Box3, Vector3, type Object3D } from 'three';
import { edgesOf } from '../../polyhedron/edges.ts';
import { isInterested } from '../../world/interest.ts';
import type { WorldObject } from '../../world/world-object.ts';
import { MOST_MARKED, sampleOf, type Overlay } from './overlay.ts';
import { Strokes } from './strokes.ts';

/** A hull with more edges than this is marked by its bounds. */
const MOST_EDGES = 60;
/** More than this, and the outlines hide a crowded scene. */
const MOST_OUTLINED = 24;
const bounds = new Box3();
const [from, to] = [new Vector3(), new Vector3()];

function strokeBounds(strokes: Strokes, { shape }: WorldObject, pose: Object3D): void {
  pose.updateMatrix();
  bounds.setFromCenterAndSize(from.fromArray(shape.box), to.fromArray(shape.box, 3).multiplyScalar(2));
  const { min, max } = bounds.applyMatrix4(pose.matrix);
  // A corner's three bits choose the low or the high end of each axis.
  for (let corner = 0; corner < 8; corner++) {
    from.set(corner & 1 ? max.x : min.x, corner & 2 ? max.y : min.y, corner & 4 ? max.z : min.z);
    for (let axis = 0; axis < 3; axis++) {
      if (!(corner & (1 << axis)))
        strokes.line(from, to.copy(from).setComponent(axis, max.getComponent(axis)));
    }
  }
}

function strokeHull(strokes: Strokes, object: WorldObject, pose: Object3D): void {
  const { hull, vertices } = object.shape;
  const edges = edgesOf(hull);
  if (edges.length > MOST_EDGES) return strokeBounds(strokes, object, pose);
  const place = (point: Vector3, vertex: number): Vector3 =>
    point
      .fromArray(vertices, vertex * 3)
      .applyQuaternion(pose.quaternion)
      .add(pose.position);
  for (const [start, end] of edges) strokes.line(place(from, start), place(to, end));
}

export function boundsBoxes(parent: Object3D): Overlay {
  const boxes = new Strokes(parent, { color: '#1f62e0', width: 2, capacity: MOST_MARKED * 12 });
  return {
    strokes: [boxes],
    draw(sight): void {
      for (const object of sampleOf(sight, () => true)) strokeBounds(boxes, object, sight.poseOf(object));
    },
  };
}

/** Outlines the nearest of the objects that the selection is interested in. */
export function interestOutlines(parent: Object3D): Overlay {
  const edges = new Strokes(parent, { color: '#ff2bd6', width: 3, capacity: MOST_OUTLINED * MOST_EDGES });
  return {
    strokes: [edges],
    draw(sight): void {
      const { world, selected } = sight;
      if (!selected) return;
      const wanted = world.objects.filter((other) => other !== selected && isInterested(selected, other));
      const distanceTo = ({ position }: WorldObject): number => position.distanceToSquared(selected.position);
      const reach = Float64Array.from(wanted, distanceTo).sort()[MOST_OUTLINED - 1] ?? Infinity;
      for (const other of wanted.filter((each) => distanceTo(each) <= reach).slice(0, MOST_OUTLINED)) {
        strokeHull(edges, other, sight.poseOf(other));
      }
    },
  };
}
