import { readFileSync } from 'node:fs';
import initHavok from '@babylonjs/havok';
import { GROUND, sharedShapes } from './bodies.js';

const FIXED = 1;
const MOVING = 2;

function createGeometry(havok, { halfSize, hull }) {
  if (!hull) {
    const size = halfSize.map((half) => 2 * half);
    return havok.HP_Shape_CreateBox([0, 0, 0], [0, 0, 0, 1], size)[1];
  }
  const coordinates = hull.vertices.flat();
  const address = havok._malloc(4 * coordinates.length);
  havok.HEAPF32.set(coordinates, address / 4);
  const [, shape] = havok.HP_Shape_CreateConvexHull(address, hull.vertices.length);
  havok._free(address);
  return shape;
}

export async function create(bodies, rigid) {
  const wasmBinary = readFileSync(new URL(import.meta.resolve('@babylonjs/havok/lib/esm/HavokPhysics.wasm')));
  const havok = await initHavok({ wasmBinary });
  const { MINIMUM, MULTIPLY } = havok.MaterialCombine;
  const [, world] = havok.HP_World_Create();
  havok.HP_World_SetGravity(world, [0, -9.81, 0]);
  const shapeOf = sharedShapes((solid, moves) => {
    const shape = createGeometry(havok, solid);
    havok.HP_Shape_SetDensity(shape, solid.density);
    havok.HP_Shape_SetMaterial(shape, [solid.friction, solid.friction, solid.bounciness, MINIMUM, MULTIPLY]);
    havok.HP_Shape_SetFilterInfo(shape, moves ? [MOVING, rigid ? FIXED | MOVING : FIXED] : [FIXED, MOVING]);
    return shape;
  });
  const moving = [];
  for (const each of [GROUND, ...bodies]) {
    const [, body] = havok.HP_Body_Create();
    havok.HP_Body_SetShape(body, shapeOf(each));
    havok.HP_Body_SetQTransform(body, [each.position, each.quaternion]);
    havok.HP_Body_SetMotionType(body, each.moves ? havok.MotionType.DYNAMIC : havok.MotionType.STATIC);
    havok.HP_World_AddBody(world, body, false);
    if (!each.moves) continue;
    havok.HP_Body_SetMassProperties(body, havok.HP_Shape_BuildMassProperties(shapeOf(each))[1]);
    havok.HP_Body_SetLinearDamping(body, 0);
    havok.HP_Body_SetAngularDamping(body, 0);
    havok.HP_Body_SetAngularVelocity(body, each.radiansPerSecond);
    if (rigid) havok.HP_Body_SetActivationControl(body, havok.ActivationControl.ALWAYS_ACTIVE);
    moving.push(body);
  }
  return {
    step: () => havok.HP_World_Step(world, 1 / 60),
    poses: () => moving.map((body) => havok.HP_Body_GetQTransform(body)[1]),
  };
}
