// Additive pattern databases. For each group of five tiles, and each way to place them, a table holds the
// fewest moves of those five that bring them home. No move counts in two groups, so the sum is a lower bound.

import { BLANK, CELLS, CODES, destination, OFF_BOARD, SIDE, SOLVED, type Board } from './board.ts';

/** Compact groups, since tiles that live close together get in each other's way the most. */
export const GROUPS = [
  [1, 4, 5, 8, 12],
  [2, 3, 6, 7, 11],
  [9, 10, 13, 14, 15],
];

/** A key holds the cells of a group's tiles in four bits each, and the group's number above them. */
const KEY_BITS = 20;
const KEYS = 1 << KEY_BITS;
export const TABLE_BYTES = GROUPS.length * KEYS;

export const GROUP_OF = Int32Array.from(SOLVED, (tile) => GROUPS.findIndex((group) => group.includes(tile)));
export const SHIFT_OF = Int32Array.from(SOLVED, (tile) => 4 * (GROUPS[GROUP_OF[tile]]?.indexOf(tile) ?? 0));

export function keysOf(board: Board): Int32Array {
  return Int32Array.from(GROUPS, (group, index) =>
    group.reduce((key, tile) => key | (board.indexOf(tile) << SHIFT_OF[tile]), index << KEY_BITS),
  );
}

// Sets of cells are sixteen bits, one for each cell.
const ALL = 0xffff;
const LEFT_COLUMN = 0x1111;
const RIGHT_COLUMN = 0x8888;
const NEIGHBOURS = Int32Array.from(SOLVED, (cell) =>
  CODES.map((code) => destination(cell, code))
    .filter((next) => next !== OFF_BOARD)
    .reduce((cells, next) => cells | (1 << next), 0),
);

/** The cells that the blank can reach through `free` ones, which costs the group no move. */
function flood(start: number, free: number): number {
  for (let region = start; ;) {
    const sideways = ((region & ~RIGHT_COLUMN) << 1) | ((region & ~LEFT_COLUMN) >> 1);
    const grown = (region | sideways | (region << SIDE) | (region >> SIDE)) & free;
    if (grown === region) return region;
    region = grown;
  }
}

function freeCells(key: number): number {
  let free = ALL;
  for (let shift = 0; shift < KEY_BITS; shift += 4) free &= ~(1 << ((key >> shift) & 15));
  return free;
}

/** Fills a group's part of the table, breadth first from home. It yields after each distance. */
export function* fillPatterns(table: Uint8Array, group: number): Generator<void, void> {
  const distances = table.subarray(group * KEYS, (group + 1) * KEYS);
  const home = keysOf(SOLVED)[group] % KEYS;
  const seen = new Uint16Array(KEYS);
  seen[home] = flood(1 << BLANK, freeCells(home));
  let frontier = [home * CELLS + BLANK];
  for (let distance = 1; frontier.length > 0; distance++) {
    frontier = expand(frontier, distance, seen, distances);
    yield;
  }
}

/** A state is a key and a cell of the blank. `seen` holds, by key, the cells where the blank has been. */
function expand(frontier: number[], distance: number, seen: Uint16Array, distances: Uint8Array): number[] {
  const next: number[] = [];
  for (const state of frontier) {
    const key = state >> 4;
    const free = freeCells(key);
    const region = flood(1 << (state & 15), free);
    for (let shift = 0; shift < KEY_BITS; shift += 4) {
      const from = (key >> shift) & 15;
      for (let targets = NEIGHBOURS[from] & region; targets !== 0;) {
        const to = 31 - Math.clz32(targets);
        targets ^= 1 << to;
        const moved = key + ((to - from) << shift);
        if (seen[moved] & (1 << from)) continue;
        if (seen[moved] === 0) distances[moved] = distance;
        seen[moved] |= flood(1 << from, free ^ (1 << from) ^ (1 << to));
        next.push(moved * CELLS + from);
      }
    }
  }
  return next;
}
