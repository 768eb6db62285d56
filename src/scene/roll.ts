import { Vector3, Vector4 } from 'three';
import type { Random } from '../maths/random.ts';
import { RADIANS_PER_DEGREE } from '../maths/trigonometry.ts';
import type { Triple } from '../maths/triple.ts';
import { faceTowards, type RigidBox } from '../objects/rigid-box.ts';
import { momentsOf } from '../polyhedron/inertia.ts';
import { normalsOf } from '../polyhedron/measures.ts';
import type { Polyhedron } from '../polyhedron/polyhedron.ts';
import { World } from '../world/world.ts';
import { rulesOf } from './rules-of.ts';

export interface Die {
  readonly polyhedron: Polyhedron;
  readonly scale: Triple;
  readonly bounciness?: number;
  readonly friction?: number;
  /** For a loaded die: as the parameter has it. */
  readonly centreOfMass?: Triple | null;
}

export interface Tally {
  /** By face: how often it has landed down. */
  readonly counts: number[];
  /** And how often it has then been the one on top. A throw with a corner or an edge on top is in none. */
  readonly upCounts: number[];
  /** Throws that were still rolling when time was up. */
  unsettled: number;
  done: number;
}

export const MOST_ROLLS = 100_000;
const AT_ONCE = 100;
const LONGEST_STEPS = 1800;
/** The odds do not depend on size, so every die is thrown at this radius, which suits the step. */
const RADIUS = 0.5;
/** The cosines of a face that lies level, and by which a sloping one must beat the others to be on top. */
const [LEVEL, CLEAR_LEAD] = [0.9999, 0.01];

/** Throws a solid on the ground, in any pose and with any spin. It yields its one tally after each step, so that it can share a thread. */
export function* roll(die: Die, times: number, random: Random): Generator<Tally> {
  const { polyhedron, bounciness = 0.2, friction = 0.5 } = die;
  const stretch = new Vector3(...die.scale);
  const centre = die.centreOfMass
    ? new Vector3(...die.centreOfMass)
    : momentsOf(polyhedron).centre.clone().multiply(stretch);
  const corner = new Vector3();
  const factor =
    RADIUS /
    polyhedron.vertices.reduce(
      (most, vertex) => Math.max(most, corner.fromArray(vertex).multiply(stretch).distanceTo(centre)),
      0,
    );
  const [scale, centreOfMass] = [stretch, centre].map((each) => each.multiplyScalar(factor).toArray());
  const classes = {
    RigidBox: { scale, centreOfMass, bounciness, friction, collisions: { RigidBox: 'ignore' } },
  } as const;
  const world = new World(rulesOf({ classes, objects: [] }, new Map([[null, polyhedron]])));
  const counts = polyhedron.faces.map(() => 0);
  const tally: Tally = { counts, upCounts: [...counts], unsettled: 0, done: 0 };

  while (tally.done < times) {
    while (world.nextId < times && world.objects.length + world.pending.length < AT_ONCE) {
      launch(world.create('RigidBox') as RigidBox, centre, random);
    }
    world.step();
    for (const body of world.objects as readonly RigidBox[]) {
      const isAsleep = body.velocity.lengthSq() + body.spin.lengthSq() === 0;
      if (!isAsleep && body.age < LONGEST_STEPS * world.dt) continue;
      const { face } = body;
      if (face === null) tally.unsettled++;
      else {
        tally.counts[face]++;
        const top = topFace(body);
        if (top !== null) tally.upCounts[top]++;
      }
      tally.done++;
      body.die();
    }
    yield tally;
  }
}

/** Null where several faces slope up alike, as on a tetrahedron. */
function topFace(body: RigidBox): number | null {
  const { polyhedron, quaternion, scale } = body;
  const stretch = new Vector3(...scale);
  const normals = normalsOf(polyhedron).map((normal) =>
    new Vector3(...normal).divide(stretch).normalize().applyQuaternion(quaternion),
  );
  const face = faceTowards(body, 1);
  const top = normals[face];
  const isRival = (other: Vector3): boolean => other.dot(top) < LEVEL && other.y > top.y - CLEAR_LEAD;
  return top.y < LEVEL && normals.some(isRival) ? null : face;
}

function launch({ position, quaternion, velocity, spin }: RigidBox, centre: Vector3, random: Random): void {
  const between = (): number => random.between(-1, 1);
  // A point taken evenly from inside the 4D ball points evenly at every rotation.
  const point = new Vector4();
  do point.set(between(), between(), between(), between());
  while (point.lengthSq() > 1 || point.lengthSq() < 1e-6);
  quaternion.fromArray(point.normalize().toArray());
  const arm = centre.clone().applyQuaternion(quaternion);
  position.set(0, random.between(2, 5) * RADIUS, 0).sub(arm);
  spin.set(between(), between(), between()).multiplyScalar(600);
  velocity
    .crossVectors(arm, spin)
    .multiplyScalar(RADIANS_PER_DEGREE)
    .add(new Vector3(3 * between(), 0, 3 * between()));
}
