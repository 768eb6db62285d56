import RAPIER from '@dimforge/rapier3d-simd-compat';

// The high half says what it is, and the low half what it meets.
const FIXED = 0x0001_0002;
const MOVING = 0x0002_0001;
const RIGID = 0x0002_0003;

export async function create(bodies, { rigid = false } = {}) {
  await RAPIER.init();
  const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
  const ground = RAPIER.ColliderDesc.cuboid(2000, 5, 2000).setTranslation(0, -5, 0);
  world.createCollider(ground.setRestitution(1).setFriction(1).setCollisionGroups(FIXED));
  const moving = [];
  for (const {
    moves,
    position,
    quaternion,
    radiansPerSecond,
    halfSize,
    hull,
    bounciness,
    friction,
  } of bodies) {
    const { ColliderDesc } = RAPIER;
    const collider = (
      hull
        ? ColliderDesc.convexHull(new Float32Array(hull.vertices.flat()))
        : ColliderDesc.cuboid(...halfSize)
    )
      .setRestitution(bounciness)
      .setRestitutionCombineRule(RAPIER.CoefficientCombineRule.Multiply)
      .setFriction(friction)
      .setFrictionCombineRule(RAPIER.CoefficientCombineRule.Min)
      .setCollisionGroups(moves ? (rigid ? RIGID : MOVING) : FIXED);
    const placed = (description) => description.setTranslation(...position).setRotation(quaternion);
    if (moves)
      moving.push(
        world.createRigidBody(
          placed(RAPIER.RigidBodyDesc.dynamic()).setAngvel(radiansPerSecond).setCanSleep(!rigid),
        ),
      );
    world.createCollider(moves ? collider : placed(collider), moves ? moving.at(-1) : undefined);
  }
  return {
    step: () => world.step(),
    poses: () => moving.map((body) => [body.translation(), body.rotation()]),
  };
}
