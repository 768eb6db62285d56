import { createWorld, loadScene } from '../src/index.ts';

export const DT = 1 / 60;

export async function worldOf(data) {
  return createWorld(await loadScene(JSON.stringify(data)));
}

/** The problems that loading gives, whether it fails or not. */
export async function problemsOf(text, options = {}) {
  try {
    return (await loadScene(text, { file: 'a.json', ...options })).warnings;
  } catch (error) {
    if (!error.problems) throw error;
    return error.problems;
  }
}

export function eventsOf(world) {
  const events = [];
  world.onEvent(({ type, object, other }) =>
    events.push({ step: world.steps, type, id: object.id, other: other?.id }),
  );
  return events;
}

/** The height of an object's origin at the top of each bounce. */
export function peaksOf(world, object, steps) {
  const peaks = [];
  for (let step = 0; step < steps; step++) {
    const wasRising = object.velocity.y > 0;
    world.step();
    if (wasRising && object.velocity.y <= 0) peaks.push(object.position.y);
  }
  return peaks;
}
