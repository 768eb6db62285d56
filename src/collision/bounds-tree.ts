import { BOUNDS_SIZE } from './bounds.ts';

/** The lower index comes first. */
export type Visit = (first: number, second: number) => void;

/** Refitting keeps a tree right but lets it go slack. Past this much extra surface it is built again. */
const SLACK_ALLOWED = 1.4;

/**
 * A balanced tree over some boxes. Unlike a grid it has no cell size, so one huge box among many small
 * ones costs a query only the few nodes above it. Nodes lie in depth-first order, and need no stack.
 */
export class BoundsTree {
  private readonly items: Int32Array;
  private readonly boxes: Float64Array;
  /** For each node, the first node after all that it holds; for a leaf, that is the very next. */
  private readonly after: Int32Array;
  private readonly leafItem: Int32Array;
  private builtSurface = -1;

  /** `items` are indices into the bounds that `fit` and `query` are given. There is at least one. */
  constructor(items: readonly number[]) {
    const nodes = items.length * 2 - 1;
    this.items = Int32Array.from(items);
    this.boxes = new Float64Array(nodes * BOUNDS_SIZE);
    this.after = new Int32Array(nodes);
    this.leafItem = new Int32Array(nodes);
  }

  fit(bounds: Float64Array): void {
    if (this.builtSurface >= 0 && this.refit(bounds) <= this.builtSurface * SLACK_ALLOWED) return;
    this.build(bounds, 0, 0, this.items.length);
    this.builtSurface = this.refit(bounds);
  }

  /** Visits each pair of one of `queries` and an item whose boxes overlap. */
  query(bounds: Float64Array, queries: readonly number[], visit: Visit): void {
    for (let index = 0; index < queries.length; index++) this.search(bounds, queries[index], 0, visit);
  }

  /** Visits each overlapping pair of its own items once: each leaf looks only at the nodes after it. */
  queryItself(bounds: Float64Array, visit: Visit): void {
    for (let node = 0; node < this.after.length; node++) {
      if (this.after[node] === node + 1) this.search(bounds, this.leafItem[node], node + 1, visit);
    }
  }

  private search(bounds: Float64Array, query: number, firstNode: number, visit: Visit): void {
    const { after, boxes } = this;
    const box = query * BOUNDS_SIZE;
    for (let node = firstNode; node < after.length;) {
      const at = node * BOUNDS_SIZE;
      const overlaps =
        boxes[at + 1] <= bounds[box + 4] &&
        boxes[at + 4] >= bounds[box + 1] &&
        boxes[at] <= bounds[box + 3] &&
        boxes[at + 3] >= bounds[box] &&
        boxes[at + 2] <= bounds[box + 5] &&
        boxes[at + 5] >= bounds[box + 2];
      if (!overlaps) node = after[node];
      else if (after[node] === ++node) {
        const item = this.leafItem[node - 1];
        visit(Math.min(query, item), Math.max(query, item));
      }
    }
  }

  /** Returns the nodes' total surface, which is what a query's cost follows. */
  private refit(bounds: Float64Array): number {
    const { after, boxes } = this;
    let surface = 0;
    for (let node = after.length - 1; node >= 0; node--) {
      const at = node * BOUNDS_SIZE;
      if (after[node] === node + 1) {
        const item = this.leafItem[node] * BOUNDS_SIZE;
        for (let side = 0; side < BOUNDS_SIZE; side++) boxes[at + side] = bounds[item + side];
        continue;
      }
      const left = at + BOUNDS_SIZE;
      const right = after[node + 1] * BOUNDS_SIZE;
      for (let low = 0, high = 3; low < 3; low++, high++) {
        boxes[at + low] = boxes[left + low] < boxes[right + low] ? boxes[left + low] : boxes[right + low];
        boxes[at + high] =
          boxes[left + high] > boxes[right + high] ? boxes[left + high] : boxes[right + high];
      }
      const x = boxes[at + 3] - boxes[at];
      const y = boxes[at + 4] - boxes[at + 1];
      const z = boxes[at + 5] - boxes[at + 2];
      surface += x * y + y * z + z * x;
    }
    return surface;
  }

  private build(bounds: Float64Array, node: number, start: number, end: number): void {
    this.after[node] = node + (end - start) * 2 - 1;
    if (end - start === 1) {
      this.leafItem[node] = this.items[start];
      return;
    }
    const middle = (start + end) >> 1;
    this.partition(bounds, this.widestAxis(bounds, start, end), start, end - 1, middle);
    this.build(bounds, node + 1, start, middle);
    this.build(bounds, node + (middle - start) * 2, middle, end);
  }

  private centre(bounds: Float64Array, index: number, axis: number): number {
    const at = this.items[index] * BOUNDS_SIZE + axis;
    return bounds[at] + bounds[at + 3];
  }

  private widestAxis(bounds: Float64Array, start: number, end: number): number {
    let widest = 0;
    let widestSpread = 0;
    for (let axis = 0; axis < 3; axis++) {
      let low = Infinity;
      let high = -Infinity;
      for (let index = start; index < end; index++) {
        const centre = this.centre(bounds, index, axis);
        if (centre < low) low = centre;
        if (centre > high) high = centre;
      }
      if (high - low > widestSpread) {
        widestSpread = high - low;
        widest = axis;
      }
    }
    return widest;
  }

  /** Quickselect: afterwards no item before `middle` lies beyond any item from it on. */
  private partition(bounds: Float64Array, axis: number, first: number, last: number, middle: number): void {
    const { items } = this;
    while (first < last) {
      const pivot = this.centre(bounds, middle, axis);
      let low = first;
      let high = last;
      while (low <= high) {
        while (this.centre(bounds, low, axis) < pivot) low++;
        while (this.centre(bounds, high, axis) > pivot) high--;
        if (low > high) break;
        const item = items[low];
        items[low++] = items[high];
        items[high--] = item;
      }
      if (high < middle) first = low;
      if (middle < low) last = high;
    }
  }
}
