import { SolidBody } from './body.ts';
import { Manifold, COUNT, NORMAL, POINT_SIZE, POINTS } from './manifold.ts';

/** Per body: its id, `stillFor`, `island`, how many manifolds follow, and `seen`. */
const BODY_SIZE = 12;

/** A pair with no points needs only its axis kept. */
function savedSize(count: number): number {
  return count === 0 ? NORMAL + 3 : POINTS + count * POINT_SIZE;
}

/** Everything that bodies carry from one step to the next, apart from what their objects hold. */
export function saveBodies(bodies: readonly SolidBody[]): Float64Array {
  let length = bodies.length * BODY_SIZE;
  for (const { manifolds } of bodies) for (const { count } of manifolds) length += 1 + savedSize(count);
  const saved = new Float64Array(length);
  let at = 0;
  for (const { objectId, stillFor, island, manifolds, seen } of bodies) {
    saved.set([objectId, stillFor, island, manifolds.length], at);
    saved.set(seen, at + 4);
    at += BODY_SIZE;
    for (const { a, numbers, count } of manifolds) {
      saved[at++] = a.objectId;
      for (let k = 0; k < savedSize(count); k++) saved[at++] = numbers[k];
    }
  }
  return saved;
}

/** The bodies have no objects yet. Some may have died just before the snapshot, which the next step will find. */
export function restoreBodies(saved: Float64Array, ground: SolidBody): SolidBody[] {
  const byId = new Map([[ground.objectId, ground]]);
  const bodyOf = (id: number): SolidBody => {
    const body = byId.get(id) ?? new SolidBody(id);
    byId.set(id, body);
    return body;
  };
  const bodies: SolidBody[] = [];
  for (let at = 0; at < saved.length;) {
    const body = Object.assign(bodyOf(saved[at] | 0), { stillFor: saved[at + 1], island: saved[at + 2] | 0 });
    const manifolds = saved[at + 3];
    body.seen.set(saved.subarray(at + 4, (at += BODY_SIZE)));
    for (let index = 0; index < manifolds; index++) {
      const manifold = new Manifold(bodyOf(saved[at++] | 0), body);
      manifold.numbers.set(saved.subarray(at, (at += savedSize(saved[at + COUNT]))));
      body.manifolds.push(manifold);
    }
    bodies.push(body);
  }
  return bodies;
}
