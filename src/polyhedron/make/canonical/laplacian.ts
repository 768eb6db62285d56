/** A connected graph, as the two ends and the weight of each link. */
export interface Network {
  readonly first: Int32Array;
  readonly second: Int32Array;
  readonly weights: Float64Array;
}

/**
 * The potentials at which each node gives out its `flow`, by conjugate gradients, until the error is `share` of
 * what it was. The flows must add up to nothing.
 */
export function solveLaplacian(
  { first, second, weights }: Network,
  flow: Float64Array,
  share: number,
  onIteration: () => void,
): Float64Array {
  const size = flow.length;
  const [potential, diagonal, direction, image] = Array.from({ length: 4 }, () => new Float64Array(size));
  weights.forEach((weight, link) => {
    diagonal[first[link]] += weight;
    diagonal[second[link]] += weight;
  });
  const ease = diagonal.map((total) => (total > 0 ? 1 / total : 0));
  const left = flow.slice();
  let error = left.reduce((sum, value, node) => sum + value * value * ease[node], 0);
  const goal = share * share * error;
  let memory = 0;

  for (let iteration = 0; iteration < 2 * size && error > goal; iteration++) {
    for (let node = 0; node < size; node++) {
      direction[node] = ease[node] * left[node] + memory * direction[node];
      image[node] = 0;
    }
    let stiffness = 0;
    for (let link = 0; link < weights.length; link++) {
      const drop = direction[first[link]] - direction[second[link]];
      const current = weights[link] * drop;
      image[first[link]] += current;
      image[second[link]] -= current;
      stiffness += current * drop;
    }
    const [stride, before] = [error / stiffness, error];
    error = 0;
    for (let node = 0; node < size; node++) {
      potential[node] += stride * direction[node];
      left[node] -= stride * image[node];
      error += left[node] * left[node] * ease[node];
    }
    memory = error / before;
    onIteration();
  }
  return potential;
}
