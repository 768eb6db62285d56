import { Quaternion, Vector3 } from 'three';
import { writeMatrix } from '../collision/pose.ts';
import { shapeOf } from '../collision/shape.ts';
import type { Triple } from '../maths/triple.ts';
import { convexHull } from '../polyhedron/hull.ts';
import { SolidBody } from './body.ts';

const GROUND_ID = -1;

/** Beyond any position that a scene may give. */
const EXTENT = 4e9;

/** The ground as one more convex solid, so that it needs no contact code of its own. Its top is exactly y = 0. */
export function createGround(): SolidBody {
  const corners = [-1, 1].flatMap((x) => [-1, 0].flatMap((y) => [-1, 1].map((z): Triple => [x, y, z])));
  const body = new SolidBody(GROUND_ID);
  body.shape = shapeOf(convexHull(corners), [EXTENT, EXTENT, EXTENT]);
  const [centre, inertia] = [new Vector3(), new Vector3()];
  body.massShape = {
    volume: 0,
    centre,
    inertia,
    axes: new Quaternion(),
    outerRadius: Infinity,
    innerRadius: 0,
  };
  writeMatrix(body.pose.quaternion, body.frame);
  return body;
}
