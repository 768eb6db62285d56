import { BoundsTree, type Visit } from './bounds-tree.ts';

interface Search {
  readonly tree: BoundsTree;
  readonly queries: readonly number[];
  readonly withinLayer: boolean;
}

/**
 * Finds overlapping boxes, but only between layers that meet. That is settled before space is looked at,
 * so layers that do not meet cost nothing however crowded they are.
 */
export class BroadPhase {
  /** How many pairs belong to layers that meet. */
  readonly possiblePairs: number = 0;
  private readonly trees = new Map<number, BoundsTree>();
  private readonly searches: Search[] = [];

  /** Each layer lists its members as indices into the bounds. `meet` must be symmetric. */
  constructor(layers: readonly (readonly number[])[], meet: (a: number, b: number) => boolean) {
    for (let a = 0; a < layers.length; a++) {
      for (let b = a; b < layers.length && layers[a].length > 0; b++) {
        if (layers[b].length === 0 || !meet(a, b)) continue;
        // A tree costs more to keep than to ask, so the smaller layer gets it.
        const [small, large] = layers[a].length <= layers[b].length ? [a, b] : [b, a];
        const tree = this.trees.get(small) ?? new BoundsTree(layers[small]);
        this.trees.set(small, tree);
        this.searches.push({ tree, queries: layers[large], withinLayer: a === b });
        this.possiblePairs += layers[a].length * (a === b ? (layers[a].length - 1) / 2 : layers[b].length);
      }
    }
  }

  /** Visits each overlapping pair once, lower index first, in no particular order. */
  findPairs(bounds: Float64Array, visit: Visit): void {
    for (const tree of this.trees.values()) tree.fit(bounds);
    for (const { tree, queries, withinLayer } of this.searches) {
      if (withinLayer) tree.queryItself(bounds, visit);
      else tree.query(bounds, queries, visit);
    }
  }
}
