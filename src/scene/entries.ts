// From the entries of a scene's `objects` to objects in a world.

import { Random } from '../maths/random.ts';
import type { Values } from '../world/parameter.ts';
import { PLACEMENT_PARAMETERS, shaken, type Placement } from '../world/placement.ts';
import type { Recipe } from '../world/recipe.ts';
import type { Rules } from '../world/rules.ts';
import type { WorldObject } from '../world/world-object.ts';
import type { World } from '../world/world.ts';
import { jointCode } from './joints/loading.ts';
import { withValueAt } from './path.ts';
import { copyCount, objectCount, type ObjectData, type SceneData } from './scene.ts';

const NOT_OVERRIDES = new Set(['class', 'name', 'repeat', 'omit', ...Object.keys(PLACEMENT_PARAMETERS)]);

/** An Emitter's `jitter` is a parameter: it shakes what it makes, and not the Emitter. */
function ownsJitter(rules: Rules, entry: ObjectData): boolean {
  return rules.classes.get(entry.class)?.parameters.jitter !== undefined;
}

export function overridesOf(rules: Rules, entry: ObjectData): Values {
  const isOverride = ([key]: [string, unknown]): boolean =>
    key === 'jitter' ? ownsJitter(rules, entry) : !NOT_OVERRIDES.has(key);
  return Object.fromEntries(Object.entries(entry).filter(isOverride));
}

export function recipeOf(world: World, entry: ObjectData, index: number | null): Recipe {
  return {
    className: entry.class,
    name: entry.name ?? null,
    overrides: overridesOf(world.rules, entry),
    entry: index,
  };
}

/** An object's class, name and overrides as a scene file has them: what a `change` edit starts from. */
export function describe({ className, name, recipe }: WorldObject): ObjectData {
  return { class: className, ...(name !== null && { name }), ...recipe.overrides };
}

/** Where any one copy starts, omitted or not: x runs fastest, then y, then z. */
export function layoutOf(rules: Rules, entry: ObjectData, stream: number): (copy: number) => Placement {
  const random = new Random(rules.seed, stream + 1);
  const { count = [1, 1, 1], spacing = [0, 0, 0] } = entry.repeat ?? {};
  const { position: [x, y, z] = [0, 0, 0], rotation, velocity, spin } = entry;
  const jitter = ownsJitter(rules, entry) ? undefined : entry.jitter;
  // The generator is a counter, and every copy moves it on by as much, so any copy's draws can be reached at once.
  const first = random.state;
  shaken({}, jitter, random);
  const stride = random.state - first;
  return (copy) => {
    random.state = (first + Math.imul(stride, copy)) >>> 0;
    const [i, j, k] = [
      copy % count[0],
      Math.floor(copy / count[0]) % count[1],
      Math.floor(copy / (count[0] * count[1])),
    ];
    const position = [x + i * spacing[0], y + j * spacing[1], z + k * spacing[2]] as const;
    return shaken({ position, rotation, velocity, spin }, jitter, random);
  };
}

/** `index` is the entry's place in the scene's `objects`, if it has one. */
export function spawn(world: World, entry: ObjectData, index: number | null, stream: number): void {
  const recipe = recipeOf(world, entry, index);
  const omitted = new Set(entry.omit);
  const placementOf = layoutOf(world.rules, entry, stream);
  for (let copy = 0, count = copyCount(entry); copy < count; copy++) {
    if (!omitted.has(copy) && world.hasRoomFor(entry.class)) world.add(recipe, placementOf(copy)).copy = copy;
  }
}

/** The values to start from again. Entries are only emptied while a world runs, so that their places hold. */
export function startingData(edited: SceneData): SceneData {
  const data = edited.jointsUnderEdit ? jointCode().withJointsWritten(edited) : edited;
  const objects = data.objects.filter((entry) => objectCount(entry) > 0);
  return withValueAt(withValueAt({ ...data, objects }, ['edits'], undefined), ['solver'], undefined);
}
