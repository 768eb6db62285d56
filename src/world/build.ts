// From an object's solid, scale and traits to what it is made of, and how its mass lies.

import { Vector3 } from 'three';
import type { Triple } from '../maths/triple.ts';
import { massOfLumps, type MassShape } from '../physics/mass.ts';
import type { Polyhedron } from '../polyhedron/polyhedron.ts';
import { placeParts, type PlacedPart } from './parts.ts';
import { TRAITS, type Traits } from './traits.ts';
import type { WorldObject } from './world-object.ts';

export const FITTING = Symbol('fitting');

/** Shared by all the objects that are built alike. */
class Build {
  private weighed: { readonly density: number; readonly shape: MassShape } | null = null;
  private readonly hasOneDensity: boolean;

  constructor(readonly parts: readonly PlacedPart[]) {
    this.hasOneDensity = parts.every(({ density }) => density === null);
  }

  /** `density` is for the parts that have none of their own. */
  massShape(density: number, { mass, centreOfMass }: Traits): MassShape {
    const basis = this.hasOneDensity ? 1 : density;
    if (this.weighed?.density !== basis) {
      const lumps = this.parts.map((part) => ({ ...part, density: part.density ?? basis }));
      this.weighed = { density: basis, shape: massOfLumps(lumps) };
    }
    const { shape } = this.weighed;
    const whole = mass ?? shape.mass * (density / basis);
    const centre = centreOfMass ? new Vector3(...centreOfMass) : shape.centre;
    return { ...shape, mass: whole, centre, inertia: shape.moments.clone().multiplyScalar(whole) };
  }
}

/** An object's build, with the values that it was found from. Any code may write its `scale` and `polyhedron`. */
export interface Fitting {
  readonly scale: Triple;
  readonly polyhedron: Polyhedron;
  readonly traits: Traits;
  readonly build: Build;
}

/** Enough to share builds within a scene, and few enough that a growing object leaks nothing. */
const SIZES_KEPT = 256;
const known = new WeakMap<Polyhedron | Traits['parts'], Map<string, Build>>();

function buildFor(traits: Traits, polyhedron: Polyhedron, scale: Triple): Build {
  const source = traits.parts.length > 0 ? traits.parts : polyhedron;
  const [sizes, key] = [known.get(source) ?? new Map<string, Build>(), `${traits.shape} ${scale.join()}`];
  const build = sizes.get(key) ?? new Build(placeParts(traits, polyhedron, scale));
  if (sizes.size >= SIZES_KEPT) sizes.clear();
  known.set(source, sizes.set(key, build));
  return build;
}

function buildOf(object: WorldObject): Build {
  const { scale, polyhedron, [TRAITS]: traits, [FITTING]: last } = object;
  if (last?.scale === scale && last.polyhedron === polyhedron && last.traits === traits) return last.build;
  const build = buildFor(traits, polyhedron, scale);
  object[FITTING] = { scale, polyhedron, traits, build };
  return build;
}

/** One for an object without `parts`. Objects that are built alike have the same list. */
export function partsOf(object: WorldObject): readonly PlacedPart[] {
  return buildOf(object).parts;
}

/** With its `density`, `mass` and `centreOfMass` in. */
export function massShapeOfObject(object: WorldObject): MassShape {
  return buildOf(object).massShape(object.density, object[TRAITS]);
}
