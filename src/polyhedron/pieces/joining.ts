import { type Piece, pieceRound } from './piece.ts';

/** Decides whether two pieces may be replaced by their hull, which `hull` works out. Null if not. */
export type Join = (a: Piece, b: Piece, hull: () => Piece | null) => Piece | null;

/** A cut runs right through a part, also where it was not needed. This undoes that, starting with the slivers. */
export function joined(pieces: readonly Piece[], slack: number, gap: number, join: Join): Piece[] {
  const waiting = pieces.toSorted((a, b) => b.volume - a.volume);
  const done: Piece[] = [];
  for (let piece = waiting.pop(); piece; piece = waiting.pop()) {
    for (let at = waiting.length - 1; at >= 0; at--) {
      const [a, b]: Piece[] = [piece, waiting[at]];
      if (!areNear(a, b, gap)) continue;
      const both = join(a, b, () =>
        pieceRound([...a.corners, ...b.corners], [...a.rays, ...b.rays], a.partVolume + b.partVolume, slack),
      );
      if (!both) continue;
      piece = both;
      waiting.splice(at, 1);
      // It has new neighbours now.
      at = waiting.length;
    }
    done.push(piece);
  }
  return done.reverse();
}

function areNear({ bounds: a }: Piece, { bounds: b }: Piece, gap: number): boolean {
  return a.low.every((_, axis) => a.low[axis] <= b.high[axis] + gap && b.low[axis] <= a.high[axis] + gap);
}
