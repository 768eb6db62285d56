import { registeredBase, registeredTypes, registryVersion } from '../objects/registry.ts';
import { ObjectClass } from '../world/object-class.ts';
import type { Rules } from '../world/rules.ts';
import { WorldObject } from '../world/world-object.ts';
import { formulaCode } from './formulas/loading.ts';
import { valueAt } from './path.ts';
import type { ClassData, SceneData } from './scene.ts';

export function classNames(data: Partial<SceneData>): string[] {
  return [...new Set([...registeredTypes.keys(), ...Object.keys(data.classes ?? {})])];
}

export function baseName(data: Partial<SceneData>, name: string): string | null {
  const type = registeredTypes.get(name);
  return type
    ? registeredBase(type)
    : ((valueAt(data.classes, [name, 'extends']) as string | undefined) ?? null);
}

/** What the scene said of each class when it was resolved. */
const settingsOf = new WeakMap<ObjectClass, unknown>();
/** What each map of classes was last found to follow from. */
const sourceOf = new WeakMap<Rules['classes'], { settings: unknown; version: number }>();

/**
 * Every class that the scene can use. Its `extends` must have been checked. Whatever is as it was in `earlier`
 * stays the same instance, the map included, so that caches by class hold.
 */
export function resolveClasses(data: Partial<SceneData>, earlier?: Rules['classes']): Rules['classes'] {
  const source = { settings: formulaCode()?.plainClasses(data) ?? data.classes, version: registryVersion() };
  const before = earlier && sourceOf.get(earlier);
  if (earlier && before?.version === source.version && before.settings === source.settings) return earlier;
  const classes = new Map<string, ObjectClass>();
  const resolve = (name: string): ObjectClass => {
    const known = classes.get(name);
    if (known) return known;
    const settings = valueAt(source.settings, [name]) as ClassData | undefined;
    const parent = baseName(data, name);
    const base = parent === null ? null : resolve(parent);
    const type = registeredTypes.get(name) ?? base?.type ?? WorldObject;
    let objectClass = earlier?.get(name);
    if (objectClass?.type !== type || objectClass.base !== base || settingsOf.get(objectClass) !== settings) {
      const { extends: _, collisions, ...values } = settings ?? {};
      objectClass = new ObjectClass(name, type, base, { values, collisions: { ...collisions } });
      settingsOf.set(objectClass, settings);
    }
    classes.set(name, objectClass);
    return objectClass;
  };
  classNames(data).forEach(resolve);
  const isSame =
    earlier?.size === classes.size && [...classes].every(([name, each]) => earlier.get(name) === each);
  const resolved = isSame ? earlier : classes;
  sourceOf.set(resolved, source);
  return resolved;
}

let registered: Rules['classes'] | undefined;

/** As their code has them. */
export function registeredClasses(): Rules['classes'] {
  return (registered = resolveClasses({}, registered));
}

const checked = new WeakMap<object, Rules['classes']>();

/** For a scene's checks, which ask several times. A world resolves its own, from the code as it is by then. */
export function classesToCheck(data: SceneData): Rules['classes'] {
  const key = data.classes ?? data;
  const classes = resolveClasses(data, checked.get(key));
  checked.set(key, classes);
  return classes;
}
