import type { Polyhedron } from './polyhedron.ts';

/** Solids never change, so what follows from one is worked out once and freed with it. */
export function memoise<Result>(
  derive: (polyhedron: Polyhedron) => Result,
): (polyhedron: Polyhedron) => Result {
  const results = new WeakMap<Polyhedron, Result>();
  return (polyhedron) => {
    if (!results.has(polyhedron)) results.set(polyhedron, derive(polyhedron));
    return results.get(polyhedron) as Result;
  };
}
