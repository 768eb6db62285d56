import { Vector3, type Frustum, type Matrix4 } from 'three';

const CORNERS = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
];

/** Whether any of a unit square, placed by `pose`, is left after clipping it to each side of the frustum. */
export function isSquareInFrustum(pose: Matrix4, { planes }: Frustum): boolean {
  let outline = CORNERS.map(([x, y]) => new Vector3(x, y, 0).applyMatrix4(pose));
  for (const plane of planes) {
    if (outline.every((corner) => plane.distanceToPoint(corner) >= 0)) continue;
    outline = outline.flatMap((from, index, all) => {
      const to = all[(index + 1) % all.length];
      const [start, end] = [plane.distanceToPoint(from), plane.distanceToPoint(to)];
      const crossing = start < 0 === end < 0 ? [] : [from.clone().lerp(to, start / (start - end))];
      return start < 0 ? crossing : [from, ...crossing];
    });
  }
  return outline.length > 0;
}
