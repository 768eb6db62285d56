import RAPIER from '@dimforge/rapier3d-simd-compat';
import { GROUND } from './bodies.js';

// The high half says what it is, and the low half what it meets.
const FIXED = 0x0001_0002;
const MOVING = 0x0002_0001;
const RIGID = 0x0002_0003;

const named = ([x, y, z, w]) => ({ x, y, z, w });
const listed = ({ x, y, z, w }) => [x, y, z, w];

function describeShape({ halfSize, hull, radius, mesh }) {
  const { ColliderDesc, TriMeshFlags } = RAPIER;
  if (halfSize) return ColliderDesc.cuboid(...halfSize);
  if (radius) return ColliderDesc.ball(radius);
  const vertices = new Float32Array((hull ?? mesh).vertices.flat());
  if (hull) return ColliderDesc.convexHull(vertices);
  return ColliderDesc.trimesh(vertices, new Uint32Array(mesh.faces.flat()), TriMeshFlags.FIX_INTERNAL_EDGES);
}

function describeCollider({ density, bounciness, friction, ...shape }) {
  const { CoefficientCombineRule } = RAPIER;
  return describeShape(shape)
    .setDensity(density)
    .setRestitution(bounciness)
    .setRestitutionCombineRule(CoefficientCombineRule.Multiply)
    .setFriction(friction)
    .setFrictionCombineRule(CoefficientCombineRule.Min);
}

export async function create(bodies, rigid) {
  await RAPIER.init();
  const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
  const moving = [];
  for (const { moves, position, quaternion, radiansPerSecond, solid } of [GROUND, ...bodies]) {
    const collider = describeCollider(solid).setCollisionGroups(moves ? (rigid ? RIGID : MOVING) : FIXED);
    const placed = (description) => description.setTranslation(...position).setRotation(named(quaternion));
    if (moves) {
      const description = placed(RAPIER.RigidBodyDesc.dynamic()).setAngvel(named(radiansPerSecond));
      moving.push(world.createRigidBody(description.setCanSleep(!rigid)));
    }
    world.createCollider(moves ? collider : placed(collider), moves ? moving.at(-1) : undefined);
  }
  return {
    step: () => world.step(),
    poses: () => moving.map((body) => [listed(body.translation()), listed(body.rotation())]),
  };
}
