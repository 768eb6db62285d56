import { GROUND } from '../world/contact.ts';
import { MovingObject } from '../world/moving-object.ts';
import type { ObjectType } from '../world/object-class.ts';
import { WorldObject } from '../world/world-object.ts';
import { BouncingBox } from './bouncing-box.ts';
import { Emitter } from './emitter.ts';
import { checkMemberNames, makeRoomForMass } from './member-names.ts';
import { Panel } from './panel.ts';
import { RigidBox } from './rigid-box.ts';
import { StaticBox } from './static-box.ts';

const BUILT_IN: Readonly<Record<string, ObjectType>> = {
  WorldObject,
  MovingObject,
  StaticBox,
  BouncingBox,
  RigidBox,
  Panel,
  Emitter,
};

const types = new Map(Object.entries(BUILT_IN));
/** The last name of each class. Another class may have taken it since. */
const names = new WeakMap([...types].map(([name, type]) => [type, name]));
let version = 0;

/** The classes that have code of their own, by the name that scenes use. */
export const registeredTypes: ReadonlyMap<string, ObjectType> = types;

/** Lets scenes that are loaded from now on use a subclass of `WorldObject` by this name. */
export function registerClass(name: string, type: ObjectType): void {
  if (!(type.prototype instanceof WorldObject)) throw new TypeError(`${name} must extend WorldObject.`);
  if (name === GROUND || Object.hasOwn(BUILT_IN, name))
    throw new Error(`"${name}" is built in. Choose another name.`);
  const takenAs = registeredName(type) ?? name;
  if (takenAs !== name)
    throw new Error(`That class is already registered as "${takenAs}". Extend it instead.`);
  checkMemberNames(name, type);
  makeRoomForMass(type);
  types.set(name, type);
  names.set(type, name);
  version++;
}

/** It changes whenever a class is registered. */
export function registryVersion(): number {
  return version;
}

/** The name of the nearest registered class that `type` extends. */
export function registeredBase(type: ObjectType): string | null {
  if (type === WorldObject) return null;
  const parent = Object.getPrototypeOf(type) as ObjectType;
  return registeredName(parent) ?? registeredBase(parent);
}

function registeredName(type: ObjectType): string | undefined {
  const name = names.get(type);
  return name !== undefined && types.get(name) === type ? name : undefined;
}
