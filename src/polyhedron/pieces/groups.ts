import type { Bounds } from '../vectors.ts';

/** Numbers from 0 up, joined into groups: a union-find. */
export class Groups {
  private readonly parents: Int32Array;

  constructor(count: number) {
    this.parents = new Int32Array(count).map((_, member) => member);
  }

  /** The least member of its group. */
  leaderOf(member: number): number {
    const { parents } = this;
    while (parents[member] !== member) member = parents[member] = parents[parents[member]];
    return member;
  }

  join(a: number, b: number): void {
    const first = this.leaderOf(a);
    const second = this.leaderOf(b);
    this.parents[Math.max(first, second)] = Math.min(first, second);
  }

  /** Sorts items into the groups of their members, in the order that those first turn up. */
  sort<Item>(items: readonly Item[], memberOf: (item: Item, index: number) => number): Item[][] {
    const lists = new Map<number, Item[]>();
    items.forEach((item, index) => {
      const leader = this.leaderOf(memberOf(item, index));
      if (!lists.get(leader)?.push(item)) lists.set(leader, [item]);
    });
    return [...lists.values()];
  }
}

/** A closed surface of negative volume bounds a cavity, so it goes with each surface that may lie round it. */
export function withCavities<Surface extends { volume: number; bounds: Bounds }>(
  surfaces: readonly Surface[],
  slack: number,
): Surface[][] {
  const groups = new Groups(surfaces.length);
  const solids = [...surfaces.keys()].filter((index) => surfaces[index].volume > 0);
  surfaces.forEach(({ volume, bounds }, cavity) => {
    if (volume >= 0) return;
    for (const solid of solids)
      if (encloses(surfaces[solid].bounds, bounds, slack)) groups.join(solid, cavity);
  });
  return groups.sort(surfaces, (_, index) => index).filter((group) => group.some(({ volume }) => volume > 0));
}

function encloses({ low, high }: Bounds, inner: Bounds, slack: number): boolean {
  return low.every(
    (_, axis) => low[axis] - slack <= inner.low[axis] && inner.high[axis] <= high[axis] + slack,
  );
}
