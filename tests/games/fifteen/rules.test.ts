import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSolvable, SOLVED } from '../../../src/games/fifteen/rules/board.ts';
import { Game } from '../../../src/games/fifteen/rules/game.ts';
import { MoveList } from '../../../src/games/fifteen/rules/move-list.ts';
import { readBoard } from '../../../src/games/fifteen/rules/read-board.ts';
import { Random } from '../../../src/maths/random.ts';

test('any scramble, with wrong tiles and shuffles in it, retraces to the solved board', () => {
  const action = fc.oneof({ arbitrary: fc.nat(15), weight: 30 }, fc.constant('shuffle'));
  fc.assert(
    fc.property(fc.array(action, { maxLength: 200, size: 'max' }), fc.nat(), (actions, seed) => {
      const game = new Game(SOLVED);
      const random = new Random(seed);
      game.click(1);
      for (const each of actions) {
        if (each === 'shuffle') game.shuffle(random);
        else game.click(each);
      }
      expect(isSolvable(game.board)).toBe(true);
      game.end();
      game.solve();
      for (let left = game.moves.length; left > 0; left--) game.step();
      expect([game.board, [...game.moves], game.isMoving]).toEqual([SOLVED, [], false]);
    }),
    { seed: 15, numRuns: 100 },
  );
});

test('a code tells where the blue tile was: 0 below, 1 above, 2 left, 3 right', () => {
  const game = new Game(SOLVED);
  for (const tile of [1, 5, 4, 1]) game.click(tile);
  expect([...game.moves]).toEqual([2, 1, 3, 0]);
});

test('tiles at the two ends of neighbouring rows are not side by side', () => {
  const game = new Game(SOLVED);
  for (const tile of [1, 2, 3, 4]) game.click(tile);
  expect([game.moves.length, game.readout]).toEqual([3, expect.stringMatching(/^Wrong tile/)]);
});

test('the list reads forward and empties backward, and can be filled again', () => {
  const list = new MoveList();
  for (const code of [2, 1, 3]) list.add(code);
  expect([list.takeLast(), [...list]]).toEqual([3, [2, 1]]);
  expect([list.takeLast(), list.takeLast(), list.takeLast(), [...list]]).toEqual([1, 2, undefined, []]);
  list.add(0);
  expect([list.length, [...list]]).toEqual([1, [0]]);
});

test('swapping two grey tiles makes a solvable board unsolvable, and the other way round', () => {
  const pair = fc.uniqueArray(fc.integer({ min: 1, max: 15 }), { minLength: 2, maxLength: 2 });
  fc.assert(
    fc.property(fc.shuffledSubarray([...SOLVED], { minLength: 16 }), pair, (board, [a, b]) => {
      const swapped = board.with(board.indexOf(a), b).with(board.indexOf(b), a);
      expect(isSolvable(swapped)).toBe(!isSolvable(board));
    }),
    { seed: 15 },
  );
});

test.each([SOLVED.join(), SOLVED.join(' '), ` [${SOLVED.join(', ')}]\n`])('%j reads as a board', (text) => {
  expect(readBoard(text)).toEqual({ board: SOLVED });
});

test.each([
  ['', 'it needs 16 tiles, and has 0'],
  ['1,2,3', 'it needs 16 tiles, and has 3'],
  [SOLVED.with(3, 'x').join(), '"x" is not a tile from 0 to 15'],
  [SOLVED.with(3, 16).join(), '"16" is not a tile from 0 to 15'],
  [SOLVED.with(3, -3).join(), '"-3" is not a tile from 0 to 15'],
  [SOLVED.with(3, 0).join(), 'tile 0 appears twice'],
  [SOLVED.with(14, 15).with(15, 14).join(), 'it is unsolvable, as its parity is odd'],
])('%j is refused, since %s', (text, reason) => {
  expect(readBoard(text).reason).toBe(reason);
});
