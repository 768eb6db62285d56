import type { Triple } from '../maths/triple.ts';
import type { Polyhedron } from '../polyhedron/polyhedron.ts';
import type { Problem } from '../text/problem.ts';
import type { Interest } from '../world/contact.ts';
import type { ParameterTable, Values } from '../world/parameter.ts';
import type { Placement } from '../world/placement.ts';

export const FORMAT_VERSION = 1;
export const MAX_DEPTH = 64;
export const MAX_CLASSES = 1000;

/** A checked scene with its solids loaded. `createWorld` makes it run. */
export interface Scene {
  readonly title: string;
  readonly warnings: readonly Problem[];
  /** @internal */
  readonly file: string;
  /** @internal */
  readonly data: SceneData;
  /** @internal */
  readonly solids: ReadonlyMap<string | null, Polyhedron>;
}

/** A scene file's content, as it is written. */
export interface SceneData {
  readonly version?: number;
  readonly title?: string;
  readonly description?: string;
  readonly world?: Values & { readonly ground?: Values | boolean };
  readonly classes?: Readonly<Record<string, ClassData>>;
  readonly objects: readonly ObjectData[];
  readonly camera?: { readonly position?: Triple; readonly target?: Triple };
  readonly polyhedra?: Readonly<Record<string, string>>;
}

export type ClassData = Values & { readonly extends?: string; readonly collisions?: Interest };

export type ObjectData = Values &
  Placement & {
    readonly class: string;
    readonly name?: string | null;
    readonly repeat?: { readonly count?: Triple; readonly spacing?: Triple };
    readonly jitter?: Triple | Placement;
  };

export const CAMERA_PARAMETERS = {
  position: {
    type: 'triple',
    unit: 'm',
    range: [-1e9, 1e9],
    default: [30, 15, 30],
    help: 'Where it stands.',
  },
  target: { type: 'triple', unit: 'm', range: [-1e9, 1e9], default: [0, 0, 0], help: 'What it looks at.' },
} as const satisfies ParameterTable;

export const REPEAT_PARAMETERS = {
  count: {
    type: 'triple',
    whole: true,
    range: [1, 1e15],
    usual: [1, 20],
    default: [1, 1, 1],
    help: 'How many copies stand along x, y and z.',
  },
  spacing: {
    type: 'triple',
    unit: 'm',
    range: [-1e9, 1e9],
    usual: [0, 20],
    default: [0, 0, 0],
    help: 'The distance from one copy to the next.',
  },
} as const satisfies ParameterTable;

export function copyCount({ repeat }: ObjectData): number {
  return (repeat?.count ?? [1]).reduce((product, count) => product * count);
}
