import { Random } from '../maths/random.ts';
import { RigidBox } from '../objects/rigid-box.ts';
import { discard, remake } from '../world/editing.ts';
import { place } from '../world/placement.ts';
import type { WorldObject } from '../world/world-object.ts';
import type { World } from '../world/world.ts';
import type { Change } from './edit.ts';
import { placementsOf, recipeOf, spawn, streamOf } from './entries.ts';
import { withValueAt } from './path.ts';
import { rulesOf } from './rules-of.ts';
import { copyCount, type ObjectData, type SceneData } from './scene.ts';

/** Makes a change in the running world, and returns the scene's values with that change in them. */
export function applyChange(world: World, data: SceneData, change: Change): SceneData {
  if ('set' in change) return set(world, withValueAt(data, change.set, change.value));
  if ('add' in change) {
    const index = data.objects.length;
    const keep = change.keep ?? true;
    spawn(world, change.add, keep ? index : null, keep ? streamOf(data, index) : world.nextId);
    return keep ? withValueAt(data, ['objects', index], change.add) : data;
  }
  if ('hold' in change) {
    const { hold, at, to } = change;
    const held = world.find(hold);
    if (held instanceof RigidBox) held.grip = at && to ? { at, to } : null;
    return data;
  }
  const object = world.find(
    'change' in change ? change.change : 'remove' in change ? change.remove : change.regroup,
  );
  if (!object) return data;
  if ('change' in change) return alter(world, data, object, change.to);
  if ('regroup' in change) return regroup(world, data, object, change);
  discard(world, [object]);
  return without(data, object);
}

function set(world: World, data: SceneData): SceneData {
  const rules = rulesOf(data, world.rules.solids);
  if (rules.seed !== world.rules.seed) world.random.state = new Random(rules.seed).state;
  world.setRules(rules);
  return data;
}

function without(data: SceneData, { recipe: { entry }, copy }: WorldObject): SceneData {
  if (entry === null) return data;
  return withValueAt(data, ['objects', entry, 'omit'], [...(data.objects[entry].omit ?? []), copy]);
}

/** A copy that is changed leaves its group, and becomes an entry of its own. */
function alter(world: World, data: SceneData, object: WorldObject, to: ObjectData): SceneData {
  let { entry: index } = object.recipe;
  let changed = data;
  if (index !== null) {
    const entry = data.objects[index];
    const start = placementsOf(world, entry, streamOf(data, index))[object.copy];
    if (copyCount(entry) > 1) [changed, index] = [without(data, object), data.objects.length];
    const stated = Object.fromEntries(Object.entries(start).filter(([, value]) => value !== undefined));
    changed = withValueAt(changed, ['objects', index], Object.assign({ class: to.class }, stated, to));
  }
  const altered = remake(world, object, recipeOf(world, to, index));
  altered.copy = 0;
  place(altered, to);
  return changed;
}

function regroup(
  world: World,
  data: SceneData,
  { recipe: { entry: index } }: WorldObject,
  { repeat, jitter }: Pick<ObjectData, 'repeat' | 'jitter'>,
): SceneData {
  if (index === null) return data;
  const old = data.objects[index];
  let entry = withValueAt(withValueAt(old, ['repeat'], repeat), ['jitter'], jitter);
  // The numbers of the omitted copies mean nothing in a grid of another shape.
  if (String(old.repeat?.count) !== String(repeat?.count)) entry = withValueAt(entry, ['omit'], undefined);
  discard(
    world,
    world.objects.filter(({ recipe }) => recipe.entry === index),
  );
  spawn(world, entry, index, streamOf(data, index));
  return withValueAt(data, ['objects', index], entry);
}
