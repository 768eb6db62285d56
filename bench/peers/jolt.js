import initJolt from 'jolt-physics';
import { GROUND, sharedShapes } from './bodies.js';

const FIXED = 0;
const MOVING = 1;

function createInterface(Jolt, bodyCount, rigid) {
  const pairs = new Jolt.ObjectLayerPairFilterTable(2);
  pairs.EnableCollision(FIXED, MOVING);
  if (rigid) pairs.EnableCollision(MOVING, MOVING);
  const layers = new Jolt.BroadPhaseLayerInterfaceTable(2, 2);
  for (const layer of [FIXED, MOVING])
    layers.MapObjectToBroadPhaseLayer(layer, new Jolt.BroadPhaseLayer(layer));
  const settings = new Jolt.JoltSettings();
  settings.mMaxBodies = bodyCount + 1;
  settings.mMaxContactConstraints = 20_000;
  settings.mTempAllocatorSize = 32 * 2 ** 20;
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = layers;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(layers, 2, pairs, 2);
  return new Jolt.JoltInterface(settings);
}

function createShape(Jolt, { halfSize, hull, density }) {
  // Jolt rounds a box's edges, by 5 cm unless told otherwise, which would turn a small one into a ball.
  const settings = hull
    ? new Jolt.ConvexHullShapeSettings()
    : new Jolt.BoxShapeSettings(new Jolt.Vec3(...halfSize), Math.min(0.05, Math.min(...halfSize) / 10));
  for (const vertex of hull?.vertices ?? []) settings.mPoints.push_back(new Jolt.Vec3(...vertex));
  settings.mDensity = density;
  return settings.Create().Get();
}

export async function create(bodies, rigid) {
  const Jolt = await initJolt();
  const jolt = createInterface(Jolt, bodies.length, rigid);
  const bodyInterface = jolt.GetPhysicsSystem().GetBodyInterface();
  const shapeOf = sharedShapes((solid) => createShape(Jolt, solid));
  const { friction } = bodies.find(({ moves }) => moves).solid;
  const moving = [];
  for (const each of [GROUND, ...bodies]) {
    const { moves, position, quaternion, radiansPerSecond, solid } = each;
    const settings = new Jolt.BodyCreationSettings(
      shapeOf(each),
      new Jolt.RVec3(...position),
      new Jolt.Quat(...quaternion),
      moves ? Jolt.EMotionType_Dynamic : Jolt.EMotionType_Static,
      moves ? MOVING : FIXED,
    );
    // Jolt takes the larger restitution of a pair.
    settings.mRestitution = moves ? solid.bounciness : 0;
    // And the geometric mean of friction, so both sides get the moving bodies'.
    settings.mFriction = friction;
    settings.mAllowSleeping = !rigid;
    settings.mLinearDamping = settings.mAngularDamping = 0;
    if (moves) settings.mAngularVelocity = new Jolt.Vec3(...radiansPerSecond);
    const body = bodyInterface.CreateBody(settings);
    bodyInterface.AddBody(body.GetID(), Jolt.EActivation_Activate);
    Jolt.destroy(settings);
    if (moves) moving.push(body);
  }
  jolt.GetPhysicsSystem().OptimizeBroadPhase();
  const listed = (point) => [point.GetX(), point.GetY(), point.GetZ(), point.GetW?.()];
  return {
    step: () => jolt.Step(1 / 60, 1),
    poses: () => moving.map((body) => [listed(body.GetPosition()), listed(body.GetRotation())]),
  };
}
