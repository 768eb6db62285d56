import { registeredBase, registeredTypes } from '../objects/registry.ts';
import { ObjectClass } from '../world/object-class.ts';
import { WorldObject } from '../world/world-object.ts';
import { valueAt } from './path.ts';
import type { ClassData, SceneData } from './scene.ts';

export function classNames(data: SceneData): string[] {
  return [...new Set([...registeredTypes.keys(), ...Object.keys(data.classes ?? {})])];
}

export function baseName(data: SceneData, name: string): string | null {
  const type = registeredTypes.get(name);
  return type
    ? registeredBase(type)
    : ((valueAt(data.classes, [name, 'extends']) as string | undefined) ?? null);
}

/** Every class that the scene can use. Its `extends` must have been checked. */
export function resolveClasses(data: SceneData): Map<string, ObjectClass> {
  const classes = new Map<string, ObjectClass>();
  const resolve = (name: string): ObjectClass => {
    const known = classes.get(name);
    if (known) return known;
    const { extends: _, collisions, ...values } = (valueAt(data.classes, [name]) ?? {}) as ClassData;
    const parent = baseName(data, name);
    const base = parent === null ? null : resolve(parent);
    const type = registeredTypes.get(name) ?? base?.type ?? WorldObject;
    const objectClass = new ObjectClass(name, type, base, { values, collisions: { ...collisions } });
    classes.set(name, objectClass);
    return objectClass;
  };
  classNames(data).forEach(resolve);
  return classes;
}
