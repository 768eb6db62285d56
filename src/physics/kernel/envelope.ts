// The rows of a mechanism, solved together and exactly: an LDLᵀ factorisation that keeps only the envelope, which is
// each row from its first cell that is not 0 (George and Liu, 1981). For a chain, that takes linear time.

import { rows, Six } from './joint-row';
import { List } from './memory';

/** A row that would reach back farther starts a new block. Blocks are solved in turn, which is no longer exact. */
const WIDEST = 192;

const cells = new List<f64>();
/** For each row. */
const inversePivots = new List<f64>();
const unknowns = new List<f64>();

/** Gives every row its place in the matrix. */
export function layOut(): void {
  let count = 0;
  for (let index = 0, block = 0; index < rows.length; index++) {
    const row = rows.at(index);
    let first = index;
    if (row.a.body) first = min(first, row.a.firstRow < 0 ? (row.a.firstRow = index) : row.a.firstRow);
    if (row.b.body) first = min(first, row.b.firstRow < 0 ? (row.b.firstRow = index) : row.b.firstRow);
    if (index - max(first, block) > WIDEST) block = index;
    row.first = max(first, block);
    row.startsBlock = index === block;
    row.cells = 8 * <usize>(count - row.first);
    count += index - row.first;
  }
  cells.reserve(count);
  inversePivots.reserve(rows.length);
  unknowns.reserve(rows.length);
  for (let index = 0; index < rows.length; index++) rows.at(index).cells += cells.data;
}

export function factorise(start: i32, end: i32): void {
  for (let index = start; index < end; index++) {
    const row = rows.at(index);
    const first = row.first;
    const own = row.cells;
    for (let column = first; column < index; column++) {
      const other = rows.at(column);
      const known = dot(own, other.cells, max(first, other.first), column);
      store<f64>(own + 8 * <usize>column, row.coupling(other) - known);
    }
    const diagonal = row.inverseMass;
    let pivot = diagonal;
    for (let column = first; column < index; column++) {
      const cell = load<f64>(own + 8 * <usize>column);
      const scaled = cell * inversePivots.at(column);
      store<f64>(own + 8 * <usize>column, scaled);
      pivot -= cell * scaled;
    }
    // One that the others already hold, to within rounding, is left to them.
    pivot += row.softness;
    inversePivots.set(index, row.isClamped || !(pivot > 1e-13 * diagonal) ? 0 : 1 / pivot);
  }
}

/** Gives the rows that are not clamped the impulses that meet their goals. */
export function solveRows(start: i32, end: i32): void {
  for (let from = start, index = start; from < end; from = index) {
    do {
      const row = rows.at(index);
      const wanted = row.goal - row.bend - row.rate - row.softness * row.impulse;
      unknowns.set(index, wanted - dot(row.cells, unknowns.data, row.first, index));
    } while (++index < end && !rows.at(index).startsBlock);
    for (let each = from; each < index; each++)
      unknowns.set(each, unknowns.at(each) * inversePivots.at(each));
    for (let each = index - 1; each >= from; each--) {
      const row = rows.at(each);
      const impulse = unknowns.at(each);
      for (let column = row.first; column < each; column++)
        unknowns.set(column, unknowns.at(column) - impulse * load<f64>(row.cells + 8 * <usize>column));
      row.push(impulse);
    }
  }
}

function dot(a: usize, b: usize, from: i32, to: i32): f64 {
  let sums = f64x2.splat(0);
  let at = 8 * <usize>from;
  for (; at + 8 < 8 * <usize>to; at += 16)
    sums = f64x2.add(sums, f64x2.mul(v128.load(a + at), v128.load(b + at)));
  return Six.total(sums) + (at < 8 * <usize>to ? load<f64>(a + at) * load<f64>(b + at) : 0);
}
