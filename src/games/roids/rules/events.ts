import type { Point } from './field.ts';

type Plain = 'shot' | 'thrust' | 'saucer-came' | 'saucer-shot' | 'extra-life' | 'level';
type Placed = 'ship-lost' | 'ship-came' | 'deflected' | 'power-up';

/** What happened in a tick, for the effects and the sound. */
export type GameEvent =
  | { readonly type: Plain }
  | { readonly type: Placed; readonly at: Point }
  | {
      readonly type: 'asteroid-hit' | 'saucer-hit';
      readonly at: Point;
      /** The asteroid's size or the saucer's kind. */
      readonly rank: number;
      readonly points: number;
    };

export type Announce = (event: GameEvent) => void;
