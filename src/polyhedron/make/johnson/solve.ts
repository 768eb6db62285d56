import type { Triple } from '../../../maths/triple.ts';
import { distance } from '../../vectors.ts';

const NEWTON_STEPS = 12;
const NUDGE = 1e-7;

/** A shape for given values of its unknowns, with one edge for each of them. */
interface Sketch {
  readonly points: readonly Triple[];
  readonly edges: readonly (readonly [Triple, Triple])[];
}

/** The sketch's points once its edges have length 1, by Newton's method. The guess picks the convex solution. */
export function solveEdges(guess: number[], sketch: (unknowns: number[]) => Sketch): readonly Triple[] {
  const errorsAt = (unknowns: number[]): number[] =>
    sketch(unknowns).edges.map(([a, b]) => distance(a, b) - 1);
  let unknowns = guess;
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const nudged = unknowns.map((_, i) =>
      errorsAt(unknowns.map((value, j) => value + (i === j ? NUDGE : 0))),
    );
    const excess = solveLinear(
      errorsAt(unknowns).map((error, edge) => [
        ...nudged.map((errors) => (errors[edge] - error) / NUDGE),
        error,
      ]),
    );
    unknowns = unknowns.map((value, i) => value - excess[i]);
  }
  return sketch(unknowns).points;
}

/** Gauss-Jordan elimination. Each row ends with its right-hand side. */
function solveLinear(rows: number[][]): number[] {
  for (let column = 0; column < rows.length; column++) {
    const unused = rows.slice(column).sort((a, b) => Math.abs(b[column]) - Math.abs(a[column]));
    const pivot = unused[0].map((value) => value / unused[0][column]);
    rows = [...rows.slice(0, column), ...unused].map((row, index) =>
      index === column ? pivot : row.map((value, i) => value - row[column] * pivot[i]),
    );
  }
  return rows.map((row) => row[rows.length]);
}
