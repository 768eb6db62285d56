// What is wrong with a recipe although each of its values is right by itself.

import type { Triple } from '../maths/triple.ts';
import { isClosed } from '../polyhedron/edges.ts';
import { extentOf, isFlat } from '../polyhedron/extent.ts';
import { piecesOf } from '../polyhedron/pieces/pieces.ts';
import type { Polyhedron } from '../polyhedron/polyhedron.ts';
import { quote, type Problem } from '../text/problem.ts';
import type { ObjectClass } from './object-class.ts';
import type { Values } from './parameter.ts';
import { placeParts, type PlacedPart } from './parts.ts';
import { settingsOf, type Recipe } from './recipe.ts';
import type { Rules } from './rules.ts';
import { MAX_PARTS, MAX_PIECES } from './traits.ts';

export interface Fault extends Pick<Problem, 'severity' | 'message'> {
  /** The values that bring it about, the likeliest culprit first. */
  readonly causes: readonly (readonly (string | number)[])[];
}

/** Unless it `collides`, only its shape is looked at: the objects of a class may choose their own collider. */
export function faultsOf(rules: Pick<Rules, 'classes' | 'solids'>, recipe: Recipe, collides = true): Fault[] {
  const { className, overrides } = recipe;
  const { values, isFree } = rules.classes.get(className) as ObjectClass;
  const { fields, traits } = settingsOf(rules, recipe);
  const { shape, collider, parts } = traits;
  const solid = fields.polyhedron as Polyhedron;
  if (shape === 'polyhedron' && parts.length === 0 && collider === 'hull' && !isFlat(extentOf(solid)))
    return [];

  const faults: Fault[] = [];
  const refuse = (message: string, ...causes: Fault['causes']): void =>
    void faults.push({ severity: 'error', message, causes });
  if (parts.length > MAX_PARTS) {
    const advice = 'Use fewer, or put several in one polyhedron file.';
    refuse(`${className} has ${parts.length} parts, and the limit is ${MAX_PARTS}. ${advice}`, ['parts']);
    return faults;
  }
  const written = { ...values, ...overrides };
  let pieceCount = 0;
  placeParts(traits, solid, fields.scale as Triple).forEach((part, index) => {
    const within = parts.length > 0 ? ['parts', index] : [];
    const who = parts.length > 0 ? `${className}'s parts[${index}]` : className;
    const own = parts.length > 0 ? (written.parts as Values[])[index] : written;
    const solidName = quote(String(own.polyhedron));
    const colliderCauses = [[...within, 'polyhedron'], ['collider']];
    if (parts.length > 0 && part.shape !== 'polyhedron' && own.polyhedron)
      refuse(
        `${who} is either a ${part.shape} or the polyhedron ${solidName}. Take one of them out.`,
        within,
      );
    if (part.fault) {
      const byItself = parts.length === 0 || placeParts(traits, solid, [1, 1, 1])[index].fault !== null;
      const scale = JSON.stringify(byItself ? own.scale : written.scale);
      const causes = byItself
        ? [
            [...within, 'scale'],
            [...within, 'shape'],
          ]
        : [['scale'], within];
      refuse(
        `${byItself ? 'the' : "the object's"} scale ${scale} would ${distortion(who, part, byItself)}`,
        ...causes,
      );
    }
    if (part.shape !== 'polyhedron' || !collides) pieceCount++;
    else if (collider === 'hull') {
      if (isFlat(extentOf(part.polyhedron)))
        refuse(
          `${who} is the flat sheet ${solidName}, which has no hull. It needs "collider": "exact".`,
          ...colliderCauses,
        );
    } else if (isFree && !isClosed(part.polyhedron)) {
      refuse(
        `${who} moves freely, so it cannot collide exactly as ${solidName}, which is an open sheet with no inside. ` +
          'Close the solid, make it a StaticBox, or use "collider": "hull".',
        ...colliderCauses,
      );
    } else if (isFree) {
      const { pieces, problem } = piecesOf(part.polyhedron);
      pieceCount += pieces.length;
      if (problem)
        faults.push({ ...problem, message: `${solidName} ${problem.message}`, causes: colliderCauses });
    }
  });
  if (pieceCount > MAX_PIECES) {
    refuse(
      `${className}'s parts make ${pieceCount} convex pieces, and the limit is ${MAX_PIECES}. Use fewer or simpler parts, or "collider": "hull".`,
      ['parts'],
      ['collider'],
    );
  }
  return faults;
}

function distortion(who: string, { shape, fault }: PlacedPart, byItself: boolean): string {
  const harm = fault === 'oval' ? `make ${who} an oval ${shape}` : `skew ${who}, which is turned`;
  if (!byItself)
    return `${harm}. Give the object one number for its scale, and stretch the parts themselves.`;
  return `${harm}. ${shape === 'sphere' ? 'Give it one number: the radius.' : 'Write it as [radius, half height, radius].'}`;
}
