import initJolt from 'jolt-physics';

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

function createShape(Jolt, halfSize, hull) {
  if (!hull) return new Jolt.BoxShape(new Jolt.Vec3(...halfSize));
  const settings = new Jolt.ConvexHullShapeSettings();
  for (const vertex of hull.vertices) settings.mPoints.push_back(new Jolt.Vec3(...vertex));
  return settings.Create().Get();
}

export async function create(bodies, { rigid = false } = {}) {
  const Jolt = await initJolt();
  const jolt = createInterface(Jolt, bodies.length, rigid);
  const bodyInterface = jolt.GetPhysicsSystem().GetBodyInterface();
  const ground = { position: [0, -5, 0], quaternion: [0, 0, 0, 1], halfSize: [2000, 5, 2000], friction: 1 };
  const shapes = new Map();
  const moving = [];
  for (const { moves, position, quaternion, radiansPerSecond, halfSize, hull, bounciness, friction } of [
    ground,
    ...bodies,
  ]) {
    if (!shapes.has(halfSize)) shapes.set(halfSize, createShape(Jolt, halfSize, hull));
    const settings = new Jolt.BodyCreationSettings(
      shapes.get(halfSize),
      new Jolt.RVec3(...position),
      new Jolt.Quat(...quaternion),
      moves ? Jolt.EMotionType_Dynamic : Jolt.EMotionType_Static,
      moves ? MOVING : FIXED,
    );
    // Jolt takes the larger restitution of a pair.
    settings.mRestitution = moves ? bounciness : 0;
    // And the geometric mean of friction, so both sides get the moving body's.
    settings.mFriction = moves ? friction : 0.5;
    settings.mAllowSleeping = !rigid;
    settings.mLinearDamping = settings.mAngularDamping = 0;
    if (moves) settings.mAngularVelocity = new Jolt.Vec3(...radiansPerSecond);
    const body = bodyInterface.CreateBody(settings);
    bodyInterface.AddBody(body.GetID(), Jolt.EActivation_Activate);
    Jolt.destroy(settings);
    if (moves) moving.push(body);
  }
  jolt.GetPhysicsSystem().OptimizeBroadPhase();
  const plain = (point) => ({ x: point.GetX(), y: point.GetY(), z: point.GetZ(), w: point.GetW?.() });
  return {
    step: () => jolt.Step(1 / 60, 1),
    poses: () => moving.map((body) => [plain(body.GetPosition()), plain(body.GetRotation())]),
  };
}
