import { refuse } from '../../text/problem.ts';
import { MAX_FACES, type Polyhedron } from '../polyhedron.ts';
import { ambo, chamfer, dual, gyro, kis, propeller, reflect, whirl } from './steps.ts';

interface Step {
  readonly apply: (solid: Polyhedron, sides?: number) => Polyhedron;
  /** The numbers of vertices and faces after it, from those of vertices, edges and faces before. */
  readonly count: (v: number, e: number, f: number) => [number, number];
}

const D: Step = { apply: dual, count: (v, _, f) => [f, v] };
const A: Step = { apply: ambo, count: (v, e, f) => [e, v + f] };
const K: Step = { apply: kis, count: (v, e, f) => [v + f, 2 * e] };
const G: Step = { apply: gyro, count: (v, e, f) => [v + 2 * e + f, 2 * e] };
const C: Step = { apply: chamfer, count: (v, e, f) => [v + 2 * e, f + e] };
const P: Step = { apply: propeller, count: (v, e, f) => [v + 2 * e, f + 2 * e] };
const W: Step = { apply: whirl, count: (v, e, f) => [v + 4 * e, f + 2 * e] };
const R: Step = { apply: reflect, count: (v, _, f) => [v, f] };

export interface Operator {
  readonly letter: string;
  readonly name: string;
  readonly help: string;
  /** In the order that they are taken. */
  readonly steps: readonly Step[];
}

export const OPERATORS: readonly Operator[] = [
  { letter: 'd', name: 'dual', steps: [D], help: 'Swaps faces and vertices' },
  { letter: 'a', name: 'ambo', steps: [A], help: 'Cuts off each vertex, down to the middles of its edges' },
  { letter: 'k', name: 'kis', steps: [K], help: 'Raises a pyramid on each face; k5 only on pentagons' },
  {
    letter: 't',
    name: 'truncate',
    steps: [D, K, D],
    help: 'Cuts off each vertex; t3 only where 3 edges meet',
  },
  { letter: 'j', name: 'join', steps: [A, D], help: 'Puts a quadrilateral in place of each edge' },
  { letter: 'e', name: 'expand', steps: [A, A], help: 'Pulls the faces apart, and fills the gaps' },
  { letter: 'o', name: 'ortho', steps: [A, A, D], help: 'Splits each face into quadrilaterals' },
  { letter: 'g', name: 'gyro', steps: [G], help: 'Splits each face into a swirl of pentagons' },
  { letter: 's', name: 'snub', steps: [D, G, D], help: 'Twists the faces apart, with triangles between' },
  { letter: 'b', name: 'bevel', steps: [A, D, K, D], help: 'Cuts off each vertex and each edge' },
  { letter: 'm', name: 'meta', steps: [A, D, K], help: 'Splits each face into two triangles for each side' },
  { letter: 'c', name: 'chamfer', steps: [C], help: 'Puts a hexagon in place of each edge' },
  { letter: 'p', name: 'propeller', steps: [P], help: 'Rings each face with a swirl of quadrilaterals' },
  { letter: 'w', name: 'whirl', steps: [W], help: 'Rings each face with a swirl of hexagons' },
  { letter: 'r', name: 'reflect', steps: [R], help: 'Mirrors the pattern of the faces' },
];

export interface Operation {
  readonly operator: Operator;
  /** The n of kn and tn. */
  readonly sides?: number;
}

/** Applies the operations from first to last. `idle` are those with a number that found nothing to work on. */
export function operate(
  seed: Polyhedron,
  operations: readonly Operation[],
  label: string,
): { solid: Polyhedron; idle: Operation[] } {
  const plan = operations.flatMap((operation) =>
    operation.operator.steps.map((step) => ({ step, operation })),
  );
  const idle: Operation[] = [];
  let solid = seed;
  plan.forEach(({ step, operation }, index) => {
    checkFaceLimit(solid, plan.slice(index), label);
    const result = step.apply(solid, operation.sides);
    if (step === K && result.faces.length === solid.faces.length) idle.push(operation);
    solid = result;
  });
  return { solid, idle };
}

/** How much kn adds is known only once its turn has come. Until then it counts as adding nothing. */
function checkFaceLimit(
  solid: Polyhedron,
  plan: readonly { step: Step; operation: Operation }[],
  label: string,
): void {
  let [vertices, faces] = [solid.vertices.length, solid.faces.length];
  let isExact = true;
  plan.forEach(({ step, operation: { sides } }, index) => {
    if (step !== K || sides === undefined)
      [vertices, faces] = step.count(vertices, vertices + faces - 2, faces);
    else if (index > 0) isExact = false;
    else {
      const raised = solid.faces.filter(({ corners }) => corners.length === sides).length;
      [vertices, faces] = [vertices + raised, faces + raised * (sides - 1)];
    }
  });
  if (faces <= MAX_FACES) return;
  const count = faces < 1e12 ? `${isExact ? '' : 'at least '}${faces.toLocaleString('en')}` : 'trillions of';
  refuse(
    label,
    null,
    `this would have ${count} faces, and the limit is ${MAX_FACES.toLocaleString('en')}. Use fewer operators.`,
  );
}
