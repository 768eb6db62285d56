import { Random } from '../maths/random.ts';
import { RigidBox } from '../objects/rigid-box.ts';
import { discard, remake } from '../world/editing.ts';
import { place } from '../world/placement.ts';
import type { WorldObject } from '../world/world-object.ts';
import type { World } from '../world/world.ts';
import { resolveClasses } from './classes.ts';
import { withRef, subjectOf, type Change } from './edit.ts';
import { recipeOf, spawn, streamOf } from './entries.ts';
import { folded, refIn, refOnceChanged } from './fold.ts';
import { rulesOf } from './rules-of.ts';
import type { SceneData } from './scene.ts';

/** Makes a change in the running world, and returns the scene's values with that change in them. */
export function applyChange(world: World, data: SceneData, asked: Change): SceneData {
  const change = byRef(world, asked);
  const [next, ref, object] = [folded(data, change), refIn(data, change), objectOf(world, change)];
  if ('set' in change) {
    const rules = rulesOf(next, world.rules.solids, resolveClasses(next, world.rules.classes));
    if (rules.seed !== world.rules.seed) world.random.state = new Random(rules.seed).state;
    world.setRules(rules);
  } else if ('add' in change) {
    const index = data.objects.length;
    if (next === data) spawn(world, change.add, null, world.nextId);
    else spawn(world, change.add, index, streamOf(data, index));
  } else if ('regroup' in change) {
    if (!ref) return next;
    const [index] = ref;
    const copies = world.roster.copiesOf(index)?.values() ?? [];
    discard(world, [...copies]);
    spawn(world, next.objects[index], index, streamOf(data, index));
  } else if ('hold' in change) {
    const { at, to } = change;
    if (object instanceof RigidBox) object.grip = at && to ? { at, to } : null;
  } else if (object && 'change' in change) {
    const altered = remake(
      world,
      object,
      recipeOf(world, change.to, ref ? refOnceChanged(data, ref)[0] : null),
    );
    place(altered, change.to);
  } else if (object) discard(world, [object]);
  return next;
}

/** Whether it names its object by an id, which only running the world that far can turn into an entry. */
export function needsRef(change: Change): boolean {
  return typeof subjectOf(change) === 'number' && change.keep !== false;
}

/** The same change, in words that will hold if the run goes differently. */
export function byRef<Made extends Change>(world: World, change: Made): Made {
  if (!needsRef(change)) return change;
  const object = objectOf(world, change);
  const entry = object?.recipe.entry ?? null;
  return withRef(change, object && entry !== null ? [entry, object.copy] : null);
}

function objectOf(world: World, change: Change): WorldObject | undefined {
  const subject = subjectOf(change);
  if (typeof subject === 'object') return world.roster.copiesOf(subject[0])?.get(subject[1]);
  const object = subject === undefined ? undefined : world.find(subject);
  // In another run, a thrown object's id may have gone to one of the scene's own.
  return change.keep === false && object?.recipe.entry !== null ? undefined : object;
}
