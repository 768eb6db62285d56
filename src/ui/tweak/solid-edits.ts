// Values that have to change together, so that one choice in the panel is one sound edit.

import type { Triple } from '../../maths/triple.ts';
import { deepestDentOf } from '../../polyhedron/convexity.ts';
import { isClosed } from '../../polyhedron/edges.ts';
import { defaultsOf, type Values } from '../../world/parameter.ts';
import { placeParts } from '../../world/parts.ts';
import type { Rules } from '../../world/rules.ts';
import { PART_PARAMETERS, type Part } from '../../world/traits.ts';
import { tripleOf } from './field.ts';

/** The axes that may have to grow with the one that was changed, counted on from it. The fewest come first. */
const TIES = [[0], [0, 1], [0, 2], [0, 1, 2]];

export function writtenParts({ parts }: Values): readonly Values[] {
  return Array.isArray(parts) ? parts : [];
}

export function isRound({ shape }: Values): boolean {
  return shape === 'sphere' || shape === 'cylinder';
}

/** Whether any of what these values make differs from its convex hull. */
export function hasHollow(values: Values, solids: Rules['solids']): boolean {
  const parts = writtenParts(values);
  if (parts.length > 0) return parts.some((part) => hasHollow(part, solids));
  const solid = !isRound(values) && solids.get((values.polyhedron ?? null) as string | null);
  return !!solid && (!isClosed(solid) || deepestDentOf(solid) !== null);
}

/** What to write, in order, where one of the `values` of an object, a class or a part is given a new `value`. */
export function changesFor(values: Values, key: string, value: unknown, solids: Rules['solids']): Values {
  const changes = { [key]: value };
  if (key === 'scale') return { scale: keptInShape(values, tripleOf(value)) };
  if (key === 'shape' && isRound(changes)) {
    // The largest that fits where it was, so that it runs into nothing.
    const [x, y, z] = tripleOf(values.scale);
    const scale =
      value === 'sphere' ? [x, y, z].fill(Math.min(x, y, z)) : [Math.min(x, z), y, Math.min(x, z)];
    return scale.join() === [x, y, z].join() ? changes : { scale, ...changes };
  }
  const becomesHollow = (): boolean =>
    hasHollow({ ...values, ...changes }, solids) && !hasHollow(values, solids);
  const isSolid = key === 'polyhedron' || key === 'parts';
  return isSolid && values.collider === 'hull' && becomesHollow()
    ? { collider: 'exact', ...changes }
    : changes;
}

/** One axis has been changed. Others follow it if a round solid would turn oval, or a turned part be skewed. */
function keptInShape(values: Values, wanted: number[]): number[] {
  const old = tripleOf(values.scale);
  const axis = wanted.findIndex((size, at) => size !== old[at]);
  if (axis < 0 || !(wanted[axis] > 0)) return wanted;
  const grown = old.map((size) =>
    size === old[axis] ? wanted[axis] : Number(((size * wanted[axis]) / old[axis]).toPrecision(6)),
  );
  // Their polyhedra are still names, which placing takes no notice of.
  const asPart = (written: Values): Part =>
    ({ ...defaultsOf(PART_PARAMETERS), ...written, scale: tripleOf(written.scale ?? 1) }) as unknown as Part;
  const { shape, polyhedron } = asPart(values);
  const parts = writtenParts(values).map(asPart);
  const isSound = (scale: number[]): boolean =>
    placeParts({ shape, parts }, polyhedron, scale as unknown as Triple).every(({ fault }) => fault === null);
  const tries = TIES.map((tied) =>
    old.map((size, at) => (tied.includes((at + 3 - axis) % 3) ? grown[at] : size)),
  );
  return tries.find(isSound) ?? wanted;
}
