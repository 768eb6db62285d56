import * as CANNON from 'cannon-es';

const FIXED = { collisionFilterGroup: 1, collisionFilterMask: 2 };
const MOVING = {
  collisionFilterGroup: 2,
  collisionFilterMask: 1,
  linearDamping: 0,
  angularDamping: 0,
};

function createShape({ halfSize, hull }) {
  if (!hull) return new CANNON.Box(new CANNON.Vec3(...halfSize));
  return new CANNON.ConvexPolyhedron({
    vertices: hull.vertices.map((vertex) => new CANNON.Vec3(...vertex)),
    faces: hull.faces,
  });
}

export function create(bodies, rigid) {
  const world = new CANNON.World({ gravity: new CANNON.Vec3(0, -9.81, 0) });
  world.broadphase = new CANNON.SAPBroadphase(world);
  // The default matrices are quadratic in memory, and run out of heap.
  world.collisionMatrix = new CANNON.ObjectCollisionMatrix();
  world.collisionMatrixPrevious = new CANNON.ObjectCollisionMatrix();
  const ground = new CANNON.Body({ shape: new CANNON.Plane(), ...FIXED });
  ground.quaternion.setFromEuler(-Math.PI / 2, 0, 0);
  world.addBody(ground);
  const moving = [];
  for (const { moves, position, quaternion, radiansPerSecond, solid } of bodies) {
    const body = new CANNON.Body({
      shape: createShape(solid),
      position: new CANNON.Vec3(...position),
      quaternion: new CANNON.Quaternion(...quaternion),
      ...(moves
        ? { ...MOVING, mass: solid.mass, angularVelocity: new CANNON.Vec3(...radiansPerSecond) }
        : FIXED),
    });
    if (moves && rigid) body.collisionFilterMask = 3;
    world.addBody(body);
    if (!moves) continue;
    moving.push(body);
    Object.assign(world.defaultContactMaterial, { restitution: solid.bounciness, friction: solid.friction });
  }
  return {
    step: () => world.step(1 / 60),
    poses: () => moving.map((body) => [body.position.toArray(), body.quaternion.toArray()]),
  };
}
