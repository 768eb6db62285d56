import { Collider } from './body';
import { Box } from './bounds';
import { List, Records } from './memory';
import { Lanes } from './wide';

/** Building a tree costs about as much as testing each of its boxes this many times. */
const BUILD_COST: i64 = 60;
/** So few are quicker to test one by one. */
const FEW = 8;

/** Nodes lie in depth-first order, so a search needs no stack. */
@unmanaged
class Node {
  low: v128;
  high: v128;
  /** The first node after all that it holds. For a leaf, that is the very next. */
  after: i32;
  collider: Collider | null;
}

/** What a search has found. */
export const found = new List<Collider>();

/**
 * The colliders that meet the same others. Most are in a balanced tree. One that is born or leaves its fat bounds is
 * loose instead, and tested by itself, until searches have spent as much on loose ones as a new tree costs. So a
 * birth, a death or a move costs only its own size, and a layer that nobody searches has no tree at all.
 *
 * A collider's `place` is its node, or else the complement of its index among the loose.
 */
@unmanaged
export class Layer {
  /** Those whose fat bounds are new since pairs were last looked for. */
  moved: List<Collider> = new List<Collider>();
  /** The layers that it meets, and how many colliders it has. */
  others: List<Layer> = new List<Layer>();
  count: i32 = 0;
  private nodes: Records<Node> = new Records<Node>();
  private loose: List<Collider> = new List<Collider>();
  private spent: i64 = 0;

  clear(): void {
    this.moved.length = this.others.length = this.nodes.length = this.loose.length = this.count = 0;
  }

  add(collider: Collider): void {
    collider.place = ~this.loose.length;
    this.loose.push(collider);
    this.count++;
  }

  remove(collider: Collider): void {
    this.count--;
    if (collider.place >= 0) {
      this.nodes.at(collider.place).collider = null;
      return;
    }
    const last = this.loose.at(--this.loose.length);
    this.loose.set(~collider.place, last);
    last.place = collider.place;
  }

  noteMove(collider: Collider): void {
    collider.isMoved = true;
    this.moved.push(collider);
    if (collider.place < 0) return;
    this.remove(collider);
    this.add(collider);
  }

  forgetGone(): void {
    const moved = this.moved;
    for (let index = moved.length - 1; index >= 0; index--)
      if (moved.at(index).isGone) moved.set(index, moved.at(--moved.length));
  }

  /** Call it before so many searches. */
  expect(searches: i32): void {
    const empty = (this.nodes.length + 1) / 2 + this.loose.length - this.count;
    this.spent +=
      <i64>searches * (this.loose.length > FEW ? this.loose.length : empty > this.count ? FEW : 0);
    if (this.spent > BUILD_COST * this.count) this.rebuild();
  }

  /** Adds those whose fat bounds overlap a box to `found`. */
  search(low: v128, high: v128): void {
    const nodes = this.nodes;
    for (let index = 0; index < nodes.length;) {
      const node = nodes.at(index);
      if (!Box.overlaps(node.low, node.high, low, high)) index = node.after;
      else {
        index++;
        if (node.collider) found.push(node.collider!);
      }
    }
    for (let index = 0; index < this.loose.length; index++) {
      const collider = this.loose.at(index);
      if (Box.overlaps(collider.fatLow, collider.fatHigh, low, high)) found.push(collider);
    }
  }

  /** Adds those whose fat bounds a ray passes through. `inverse` is 1 over each part of its direction. */
  searchAlong(origin: v128, inverse: v128): void {
    const nodes = this.nodes;
    for (let index = 0; index < nodes.length;) {
      const node = nodes.at(index);
      if (!isCrossed(node.low, node.high, origin, inverse)) index = node.after;
      else {
        index++;
        if (node.collider) found.push(node.collider!);
      }
    }
    for (let index = 0; index < this.loose.length; index++) {
      const collider = this.loose.at(index);
      if (isCrossed(collider.fatLow, collider.fatHigh, origin, inverse)) found.push(collider);
    }
  }

  private rebuild(): void {
    for (let index = 0; index < this.nodes.length; index++) {
      const collider = this.nodes.at(index).collider;
      if (collider) this.loose.push(collider);
    }
    this.spent = this.nodes.length = 0;
    this.nodes.reserve(2 * this.loose.length);
    if (this.loose.length > 0) this.build(0, this.loose.length, 0);
    this.loose.length = 0;
  }

  /** Splits at the middle of the widest spread. A very uneven layout is halved by count, to bound the depth. */
  private build(start: i32, end: i32, depth: i32): void {
    const items = this.loose;
    const node = this.nodes.add();
    node.after = this.nodes.length + 2 * (end - start - 1);
    node.collider = null;
    let low = Lanes.of(Infinity);
    let high = Lanes.of(-Infinity);
    let least = low;
    let most = high;
    for (let index = start; index < end; index++) {
      const item = items.at(index);
      const middle = f32x4.add(item.fatLow, item.fatHigh);
      low = f32x4.pmin(low, item.fatLow);
      high = f32x4.pmax(high, item.fatHigh);
      least = f32x4.pmin(least, middle);
      most = f32x4.pmax(most, middle);
    }
    node.low = low;
    node.high = high;
    if (end - start === 1) {
      node.collider = items.at(start);
      items.at(start).place = this.nodes.length - 1;
      return;
    }
    const spread = f32x4.sub(most, least);
    const x = f32x4.extract_lane(spread, 0);
    const y = f32x4.extract_lane(spread, 1);
    const z = f32x4.extract_lane(spread, 2);
    const axis = x >= y && x >= z ? 1 : y >= z ? 2 : 4;
    const divide = f32x4.mul(f32x4.add(least, most), Lanes.of(0.5));
    let split = start;
    for (let index = start; index < end; index++) {
      const item = items.at(index);
      items.set(index, items.at(split));
      items.set(split, item);
      split += <i32>((i32x4.bitmask(f32x4.lt(f32x4.add(item.fatLow, item.fatHigh), divide)) & axis) !== 0);
    }
    if (split === start || split === end || depth > 64) split = (start + end) >> 1;
    this.build(start, split, depth + 1);
    this.build(split, end, depth + 1);
  }
}

/** The slab test, with room for the rounding of the origin and the direction. */
function isCrossed(low: v128, high: v128, origin: v128, inverse: v128): bool {
  const slack = f32x4.mul(
    f32x4.add(f32x4.abs(origin), f32x4.add(f32x4.abs(low), f32x4.abs(high))),
    Lanes.of(1e-6),
  );
  const first = f32x4.mul(f32x4.sub(f32x4.sub(low, slack), origin), inverse);
  const second = f32x4.mul(f32x4.sub(f32x4.add(high, slack), origin), inverse);
  const enter = f32x4.pmin(first, second);
  const leave = f32x4.pmax(first, second);
  const entry = max(
    max(f32x4.extract_lane(enter, 0), f32x4.extract_lane(enter, 1)),
    f32x4.extract_lane(enter, 2),
  );
  const exit = min(
    min(f32x4.extract_lane(leave, 0), f32x4.extract_lane(leave, 1)),
    f32x4.extract_lane(leave, 2),
  );
  return max(entry, 0) <= exit;
}
