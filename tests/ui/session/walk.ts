// A random walk of building, with its own record of what has been built, to hold the saved file against.

import fc from 'fast-check';
import { expect } from 'vitest';
import { worldOf } from '../../worlds.ts';

const BUILDING = [
  'add',
  'add',
  'add',
  'colour',
  'move',
  'move',
  'drag',
  'delete',
  'gravity',
  'throw',
  'split',
];
const TIME = ['play', 'play', 'play', 'rewind', 'rewind', 'restart', 'undo', 'save'];

export const walksOf = (more, length) =>
  fc.array(
    fc.record({ verb: fc.constantFrom(...BUILDING, ...TIME, ...more), n: fc.integer({ min: 1, max: 90 }) }),
    { minLength: length, maxLength: length },
  );

/** Does one thing, and says what that did to which named objects. It imports nothing, so a page can run it too. */
export function act(session, { verb, n, fresh }) {
  const windTo = (step) => {
    session.seek(step);
    while (session.seeking !== null) session.step();
  };
  const named = session.world.objects.filter(({ name }) => name?.startsWith('mine'));
  const object = named[n % named.length];
  const change = ({ id, className, name, recipe }, to) =>
    session.edit({ change: id, to: { class: className, name, ...recipe.overrides, ...to } });
  const [name, position] = [`mine ${fresh}`, [n * 3, 2 + (n % 5), 20]];
  const color = `#0000${String(n).padStart(2, '0')}`;
  const before = session.scene.data;
  let built = {};
  session.history.endGesture();
  if (verb === 'play') windTo(session.world.steps + n);
  if (verb === 'rewind') windTo(Math.max(session.world.steps - 2 * n, 0));
  if (verb === 'restart' || verb === 'undo') session[verb]();
  if (verb === 'gravity') session.edit({ set: ['world', 'gravity'], value: (built.gravity = n / 4) });
  if (verb === 'throw')
    session.edit({ add: { class: 'RigidBox', position, velocity: [1, 0, 0] }, keep: false });
  if (verb === 'add') {
    session.edit({ add: { class: ['StaticBox', 'BouncingBox', 'RigidBox'][n % 3], name, position } });
    built[name] = { position, color: null };
  }
  if (verb === 'split') {
    // The row's copies stand 3 m apart. One that a later edit has taken must not be built twice.
    const copy = session.world.objects.find((each) => each.name === 'row' && each.copy === n % 4);
    if (copy && session.timeline.ahead.length === 0) {
      change(copy, { name, position });
      built[name] = { position, color: null };
    }
  }
  if (object && verb === 'colour' && object.color !== color) {
    change(object, { color });
    built = { [object.name]: { color } };
  }
  if (object && (verb === 'move' || verb === 'drag')) {
    const isHeld = verb === 'drag' && object.is('RigidBox');
    if (isHeld) {
      session.edit({ hold: object.id, at: [0, 1, 0], to: position }, 'drag');
      windTo(session.world.steps + 10);
    }
    // A later edit may have deleted it meanwhile.
    const moved = session.world.find(object.id);
    if (isHeld && moved) session.edit({ hold: object.id }, 'drag');
    for (const x of moved ? [0, position[0]] : []) {
      const to = { class: moved.className, name: moved.name, ...moved.recipe.overrides };
      session.edit({ change: moved.id, to: { ...to, position: position.with(0, x) } }, 'drag');
    }
    if (moved) built = { [object.name]: { position } };
  }
  if (object && verb === 'delete') {
    session.edit({ remove: object.id });
    built = { [object.name]: null };
  }
  windTo(session.seeking ?? session.world.steps);
  return { built, isAction: verb !== 'undo' && session.scene.data !== before };
}

/** What should be in the saved file. The last thing done counts, wherever the clock stood. */
export class Ledger {
  state = {};
  earlier = [];

  note({ built, isAction }) {
    if (isAction) this.earlier.push(this.state);
    this.state = { ...this.state };
    for (const [name, values] of Object.entries(built)) {
      // What a later edit deletes stays deleted.
      if (this.state[name] !== null)
        this.state[name] = values && typeof values === 'object' ? { ...this.state[name], ...values } : values;
    }
  }
}

export async function expectSaved({ state }, data) {
  const { gravity, ...objects } = state;
  const world = await worldOf(data);
  const saved = world.objects
    .filter(({ name }) => name?.startsWith('mine'))
    .map(({ name, position, color }) => [name, { position: position.toArray(), color }]);
  expect(saved.sort()).toEqual(
    Object.entries(objects)
      .filter(([, values]) => values)
      .sort(),
  );
  expect([world.gravity, data.edits]).toEqual([gravity ?? 9.81, undefined]);
}

export async function expectReplayed(history, { steps, hash }) {
  const replay = await worldOf(history);
  replay.step(steps);
  expect(replay.hash()).toBe(hash);
}

export const WALK_SCENE = {
  title: 'Walk',
  classes: { Drop: { extends: 'BouncingBox', lifetime: 0.5 } },
  objects: [
    { class: 'RigidBox', name: 'row', position: [0, 1, 0], repeat: { count: [4, 1, 1], spacing: [3, 0, 0] } },
    { class: 'Emitter', position: [0, 8, -9], emits: 'Drop', rate: 5 },
  ],
};
