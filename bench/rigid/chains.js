// Chains on ball joints, let go from the level, on Facetworld and on Rapier.
import { Quaternion, Vector3 } from 'three';
import { medians, timePerStep } from '../isolated.js';
import { printTable } from '../table.js';
import { worldOf } from '../worlds.js';

const HALF_SIZE = [0.2, 0.05, 0.05];
/** From one joint to the next. The links are a little shorter, so that only a sharp bend makes them meet. */
const PITCH = 0.5;
const STEPS = 600;

/** Each engine gives `step()`, and `poses()` chain by chain. */
export const ENGINES = {
  async Facetworld(chains, links) {
    const names = Array.from({ length: chains }, (_, chain) => `chain${chain}`);
    const world = await worldOf({
      world: { ground: false, sleep: false },
      objects: names.map((name, z) => ({
        class: 'RigidBox',
        name,
        scale: HALF_SIZE,
        position: [PITCH / 2, 0, z],
        repeat: { count: [links, 1, 1], spacing: [PITCH, 0, 0] },
      })),
      joints: names.flatMap((name, z) => [
        { type: 'ball', a: `${name}[0]`, at: [0, 0, z] },
        { type: 'ball', a: name, chain: true, at: [PITCH, 0, z] },
      ]),
    });
    return { step: () => world.step(), poses: () => world.objects };
  },

  async 'Rapier (SIMD)'(chains, links) {
    const { default: RAPIER } = await import('@dimforge/rapier3d-simd-compat');
    await RAPIER.init();
    const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
    const bodies = [];
    for (let z = 0; z < chains; z++) {
      let last = world.createRigidBody(RAPIER.RigidBodyDesc.fixed().setTranslation(-PITCH / 2, 0, z));
      for (let link = 0; link < links; link++) {
        const description = RAPIER.RigidBodyDesc.dynamic().setTranslation((link + 0.5) * PITCH, 0, z);
        const body = world.createRigidBody(description.setCanSleep(false));
        world.createCollider(RAPIER.ColliderDesc.cuboid(...HALF_SIZE).setDensity(1000), body);
        const joint = RAPIER.JointData.spherical({ x: PITCH / 2, y: 0, z: 0 }, { x: -PITCH / 2, y: 0, z: 0 });
        world.createImpulseJoint(joint, last, body, true).setContactsEnabled(false);
        bodies.push((last = body));
      }
    }
    const poseOf = (body) => ({ position: body.translation(), quaternion: body.rotation() });
    return { step: () => world.step(), poses: () => bodies.map(poseOf) };
  },
};

function widestGap(poses, links) {
  const end = ({ position, quaternion }, side) =>
    new Vector3((side * PITCH) / 2, 0, 0).applyQuaternion(new Quaternion().copy(quaternion)).add(position);
  const gaps = poses.map((pose, index) =>
    index % links ? end(pose, -1).distanceTo(end(poses[index - 1], 1)) : 0,
  );
  return Math.max(...gaps);
}

export async function measureChains(engine, chains, links) {
  const timed = await ENGINES[engine](chains, links);
  const ms = timePerStep(STEPS, timed.step);
  // One chain is watched apart from the timing, since reading poses has a cost.
  const watched = await ENGINES[engine](1, links);
  let gap = 0;
  for (let step = 0; step < STEPS; step++) {
    watched.step();
    gap = Math.max(gap, widestGap(watched.poses(), links));
  }
  return { ms, gap };
}

export function run() {
  const engines = Object.keys(ENGINES);
  const results = medians(
    import.meta.url,
    'measureChains',
    engines.map((engine) => [engine, 100, 20]),
  );
  printTable([
    ['100 chains of 20 links', 'ms a step', 'times ours', 'widest gap, mm'],
    ...results.map(({ ms, gap }, index) => [
      engines[index],
      ...[ms, ms / results[0].ms, gap * 1000].map((value) => value.toFixed(2)),
    ]),
  ]);
}
