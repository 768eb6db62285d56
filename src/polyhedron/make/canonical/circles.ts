// Where every edge touches a sphere, each face cuts a circle from it, and each vertex sees a circle as its horizon.
// The circles of a face and of its corners cross at right angles. Projected on a plane from the point where edge 0
// touches, they still do, and the four circles through that point become lines. The other radii are then the
// minimum of a convex function (Bobenko and Springborn, 2004), which Newton's method finds from any start.
import type { HalfEdges } from '../half-edges.ts';
import { arctangent } from '../../../maths/arctangent.ts';
import { solveLaplacian } from './laplacian.ts';

const MAX_ROUNDS = 100;
const SHORTEST_STRIDE = 1e-6;
/** The root mean square of the gaps, in radians, that rounding alone leaves. */
const ROUNDING_GAP = 1e-15;
/** Measured: the solver usually takes about twice this many iterations, times the root of the number of circles. */
const USUAL_EFFORT = 3;

/** 1 over the radius of each vertex's circle, then of each face's: the best that can be found. */
export function curvaturesOf(halves: HalfEdges, onProgress: (share: number) => void): Float64Array {
  const { from: first, twin, face, ofVertex, ofFace } = halves;
  const second = face.map((index) => ofVertex.length + index);
  const size = ofVertex.length + ofFace.length;
  let curvatures = new Float64Array(size).fill(1);
  for (const half of [0, twin[0]]) curvatures[first[half]] = curvatures[second[half]] = 0;
  let gaps = gapsAround(curvatures, first, second);
  let effort = 0;
  const onIteration = (): void => {
    effort += 1 / (USUAL_EFFORT * Math.sqrt(size));
    onProgress(effort / Math.sqrt(1 + effort * effort));
  };

  for (let round = 0; round < MAX_ROUNDS; round++) {
    const error = rootMeanSquare(gaps);
    if (error < ROUNDING_GAP) break;
    const weights = Float64Array.from(first, (vertex, half) => {
      const [a, b] = [curvatures[vertex], curvatures[second[half]]];
      return a * b === 0 ? 0 : (a * b) / (a * a + b * b);
    });
    const share = Math.min(0.1, Math.max(Math.sqrt(error), (0.1 * ROUNDING_GAP) / error));
    const change = solveLaplacian({ first, second, weights }, gaps, share, onIteration);
    const start = curvatures;
    for (let stride = 1; ; stride /= 2) {
      if (stride < SHORTEST_STRIDE) return start;
      curvatures = start.map((curvature, circle) => curvature * growth(stride * change[circle]));
      gaps = gapsAround(curvatures, first, second);
      if (rootMeanSquare(gaps) < (1 - stride / 4) * error) break;
    }
  }
  return curvatures;
}

/** Half the angle by which the circles that cross each circle fall short of going round it. */
function gapsAround(curvatures: Float64Array, first: Int32Array, second: Int32Array): Float64Array {
  const gaps = new Float64Array(curvatures.length).fill(Math.PI);
  first.forEach((vertex, half) => {
    const angle = arctangent(curvatures[vertex], curvatures[second[half]]);
    gaps[vertex] -= angle;
    gaps[second[half]] -= Math.PI / 2 - angle;
  });
  // The gaps add up to nothing but for rounding, which no change of radii could remove. The four lines have none.
  const total = gaps.reduce((sum, gap, circle) => (curvatures[circle] === 0 ? sum : sum + gap), 0);
  return gaps.map((gap, circle) => (curvatures[circle] === 0 ? 0 : gap - total / (gaps.length - 4)));
}

/** Like e to the x for small x, and gentler for large. */
function growth(x: number): number {
  return x < 0 ? 1 / growth(-x) : x + Math.sqrt(1 + x * x);
}

function rootMeanSquare(values: Float64Array): number {
  return Math.sqrt(values.reduce((sum, value) => sum + value * value, 0) / values.length);
}
