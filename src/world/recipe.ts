// From a class's parameters to an object's fields.

import { holdIfShadowed } from './custody.ts';
import type { ObjectClass } from './object-class.ts';
import type { Values } from './parameter.ts';
import type { Rules } from './rules.ts';
import type { WorldObject } from './world-object.ts';
import type { World } from './world.ts';

/** What an object was made from. The copies of one `repeat` share it. */
export interface Recipe {
  readonly className: string;
  readonly name: string | null;
  /** Parameter values that replace its class's. */
  readonly overrides: Values;
  /** Its place in the scene's `objects`. Null for one that was made as the world ran. */
  readonly entry: number | null;
}

/** For an object just as its class has it. */
export function plainRecipe(className: string): Recipe {
  return { className, name: null, overrides: {}, entry: null };
}

/** It is not yet in the world. Without an id, it is a sample that only shows what the recipe gives. */
export function buildObject(world: World, recipe: Recipe, id = -1): WorldObject {
  const objectClass = classOf(world.rules, recipe);
  const object = new objectClass.type();
  holdIfShadowed(object);
  object.world = world;
  object.id = id;
  object.recipe = recipe;
  object.objectClass = objectClass;
  const values = fieldValues(world.rules, recipe);
  Object.assign(object, values).configure(values);
  return object;
}

/** The object takes the values that have changed, and keeps any that only its own code has. */
export function followRules(object: WorldObject, old: Rules, rules: Rules): void {
  const objectClass = rules.classes.get(object.className);
  if (!objectClass || (objectClass === object.objectClass && rules.solids === old.solids)) return;
  object.objectClass = objectClass;
  const before = fieldValues(old, object.recipe);
  const after = fieldValues(rules, object.recipe);
  for (const name in after) if (!isSame(before[name], after[name])) Reflect.set(object, name, after[name]);
  object.configure(after);
}

function classOf(rules: Rules, { className }: Recipe): ObjectClass {
  const objectClass = rules.classes.get(className);
  if (!objectClass)
    throw new Error(`There is no class "${className}". Register it before loading the scene.`);
  return objectClass;
}

/** The last recipe of each class. Copies come in a row, and a weak entry for every recipe would slow the collector. */
const lastValues = new WeakMap<Rules['solids'], WeakMap<ObjectClass, { recipe: Recipe; values: Values }>>();

/** The values that a recipe's objects get in their fields: solids looked up, scales made three numbers. */
export function fieldValues(rules: Rules, recipe: Recipe): Values {
  const objectClass = classOf(rules, recipe);
  let byClass = lastValues.get(rules.solids);
  if (!byClass) lastValues.set(rules.solids, (byClass = new WeakMap()));
  const last = byClass.get(objectClass);
  if (last?.recipe === recipe) return last.values;

  const values = { ...objectClass.values, ...recipe.overrides };
  for (const name in values) {
    const value = values[name];
    const type = objectClass.parameters[name]?.type;
    if (!type) throw new Error(`${recipe.className} has no parameter "${name}".`);
    if (type === 'scale' && typeof value === 'number') values[name] = [value, value, value];
    if (type === 'polyhedron') {
      values[name] = rules.solids.get(value as string | null);
      if (!values[name])
        throw new Error(`The scene loads no polyhedron "${String(value)}". Name it in a class.`);
    }
  }
  byClass.set(objectClass, { recipe, values });
  return values;
}

function isSame(a: unknown, b: unknown): boolean {
  return a === b || (Array.isArray(a) && Array.isArray(b) && a.every((item, index) => item === b[index]));
}
