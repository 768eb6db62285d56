import type { ObjectClass } from './object-class.ts';
import type { Values } from './parameter.ts';
import type { Placement } from './placement.ts';

/** What `create` takes: the keys of an object in a scene file. */
export type ObjectOptions = Placement & { readonly name?: string } & Values;

/** Refuses what would put NaN into the world. Code may go past a scene file's limits, as with a lifetime of Infinity. */
export function checkOptions({ name, moves, isRigid }: ObjectClass, options: ObjectOptions): void {
  const refuse = (key: string, wanted: string): never => {
    throw new RangeError(`${name}'s ${key} must be ${wanted}, not ${shown(options[key])}.`);
  };
  for (const key of moves ? PLACEMENT_KEYS : POSE_KEYS) {
    if (options[key] && !isTriple(options[key])) refuse(key, 'three numbers [x, y, z]');
  }
  if ('scale' in options) {
    const { scale } = options;
    const sides = typeof scale === 'number' ? [scale, scale, scale] : scale;
    // Only a rigid body needs a volume.
    if (!isTriple(sides) || (isRigid && sides[0] * sides[1] * sides[2] === 0))
      refuse('scale', 'one number or three, above 0');
  }
  const density = Number(options.density);
  if (isRigid && 'density' in options && !(density > 0 && density < Infinity))
    refuse('density', 'a number above 0');
  for (const key of SURFACE_KEYS) if (Number.isNaN(options[key])) refuse(key, 'a number');
}

const POSE_KEYS = ['position', 'rotation'];
const PLACEMENT_KEYS = [...POSE_KEYS, 'velocity', 'spin'];
const SURFACE_KEYS = ['bounciness', 'friction'];

function isTriple(value: unknown): value is ArrayLike<number> {
  const items = (value ?? []) as ArrayLike<number>;
  return isFinite(items[0]) && isFinite(items[1]) && isFinite(items[2]);
}

/** JSON would show NaN as null. */
function shown(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(shown).join(', ')}]`;
  return typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? 'undefined');
}
