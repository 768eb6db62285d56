import { loadPolyhedron } from '../../polyhedron/formats/load.ts';

type Load = typeof loadPolyhedron;

const MOST_REMEMBERED = 200;

/** Reads each solid once for as long as its content stays, so that typing need not check and split it again. */
export function rememberingSolids(): Load {
  const known = new Map<string, { content: Uint8Array | string; read: Awaited<ReturnType<Load>> }>();
  return async (file, content, use) => {
    const key = JSON.stringify([file, use]);
    const last = known.get(key);
    if (last && isSame(last.content, content)) return last.read;
    const read = await loadPolyhedron(file, content, use);
    if (known.size >= MOST_REMEMBERED) known.clear();
    known.set(key, { content, read });
    return read;
  };
}

function isSame(first: Uint8Array | string, second: Uint8Array | string): boolean {
  if (typeof first === 'string' || typeof second === 'string') return first === second;
  return first.length === second.length && first.every((byte, index) => byte === second[index]);
}
