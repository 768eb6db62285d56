import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AsteroidManager } from '../../../src/games/roids/rules/asteroids.ts';
import { EnemyManager } from '../../../src/games/roids/rules/enemies.ts';
import { distance, firstTouch, move } from '../../../src/games/roids/rules/field.ts';
import { GameManager } from '../../../src/games/roids/rules/game.ts';
import { Random } from '../../../src/maths/random.ts';

const QUICK = { seed: 1, numRuns: 200 };
const body = (x, y, radius, more = {}) => ({ x, y, vx: 0, vy: 0, radius, age: 0, ...more });
const rock = (size, x, y) => body(x, y, [30, 15, 7][size], { size, shape: 0 });

/** A game with no chance saucers, and a still rock in the corner that keeps the level from ending. */
function staged(rocks = [], harmless = false) {
  const game = new GameManager(1, harmless);
  game.asteroids.all = [rock(2, 0, 0), ...rocks];
  game.enemies.update = () => game.enemies.shots.forEach(move);
  return game;
}

function run(game, ticks, ...controls) {
  for (let tick = 0; tick < ticks; tick++) game.tick(new Set(controls));
  return game;
}

describe('the ship', () => {
  test('turns 15 degrees a tick, either way', () => {
    expect(run(staged(), 3, 'right').player.ship.heading).toBe(45);
    expect(run(staged(), 3, 'left').player.ship.heading).toBe(315);
  });

  test('gains 1 of speed a tick under thrust, keeps it, and wraps', () => {
    const game = run(run(staged(), 6, 'right'), 4, 'thrust');
    expect(game.player.ship).toMatchObject({ x: 210, y: 200, vx: 4 });
    expect(run(game, 50).player.ship).toMatchObject({ x: 10, y: 200, vx: 4 });
  });

  test('returns only when the middle is clear', () => {
    const game = run(staged([rock(2, 200, 200), rock(0, 200, 260)]), 100);
    expect(game.player).toMatchObject({ ship: null, lives: 2 });
    game.asteroids.all.pop();
    expect(run(game, 1).player.ship).toMatchObject({ x: 200, y: 200, heading: 0 });
  });

  test('has three lives, and then the game is over', () => {
    const game = staged();
    const after = [1, 2, 3].map(() => {
      game.asteroids.all.push(rock(2, 200, 200));
      return [run(game, 30).player.lives, game.over];
    });
    expect(after.flat()).toEqual([2, false, 1, false, 0, true]);
  });

  test.each([
    [9900, 3],
    [9910, 4],
    [10_000, 3],
    [19_990, 4],
  ])('scoring 90 on top of %i leaves %i lives', (score, lives) => {
    const game = Object.assign(staged([rock(2, 200, 170)]), { score });
    expect(run(game, 1, 'fire').player.lives).toBe(lives);
  });
});

describe('shots', () => {
  test('fly 23 a tick for 14 ticks', () => {
    const game = run(staged(), 1, 'fire');
    const [shot] = game.player.shots;
    const first = shot.y;
    expect(run(game, 13).player.shots).toEqual([shot]);
    expect(shot.y).toBe(first - 13 * 23 + 400);
    expect(run(game, 1).player.shots).toEqual([]);
  });

  test('number at most five, however fast the trigger is tapped', () => {
    const game = staged();
    const counts = Array.from({ length: 7 }, () => run(run(game, 1, 'fire'), 1).player.shots.length);
    expect(counts).toEqual([1, 2, 3, 4, 5, 5, 5]);
  });

  test('never skip a small asteroid in their path, also across the edge', () => {
    const range = fc.integer({ min: 20, max: 330 });
    fc.assert(
      fc.property(range, fc.integer({ min: -7, max: 7 }), (ahead, aside) => {
        const game = staged([rock(2, 200 + aside, (600 - ahead) % 400)]);
        expect(run(run(game, 1, 'fire'), 13).score).toBe(90);
      }),
      QUICK,
    );
  });

  test('hit the nearer of two asteroids, and only that', () => {
    const far = rock(2, 200, 165);
    const game = run(staged([far, rock(2, 200, 178)]), 1, 'fire');
    expect(game.asteroids.all.slice(1)).toEqual([far]);
    expect(game.player.shots).toEqual([]);
  });
});

test('the sweep finds the first touch that small steps find, at any speed', () => {
  const place = fc.integer({ min: 0, max: 399 });
  const speed = fc.integer({ min: -700, max: 700 });
  fc.assert(
    fc.property(place, place, speed, speed, (x, y, vx, vy) => {
      const target = body(5, 390, 30);
      const gapAt = (share) => distance({ x: x - vx * (1 - share), y: y - vy * (1 - share) }, target) - 38;
      const stepped = Array.from({ length: 1001 }, (_, step) => step / 1000).find((at) => gapAt(at) < -1e-6);
      const swept = firstTouch(body(x, y, 8, { vx, vy }), target);
      if (stepped !== undefined) expect(swept ?? Infinity).toBeLessThanOrEqual(stepped);
      if (swept !== null) expect(gapAt(swept)).toBeLessThan(1e-6);
    }),
    QUICK,
  );
});

describe('the shield', () => {
  test('starts at 100, and drains 1 a tick only while held', () => {
    expect(run(run(staged(), 40, 'shield'), 10).player.shield).toBe(60);
  });

  test('bounces the ship off an asteroid', () => {
    const game = run(run(staged([rock(0, 200, 120)]), 5, 'thrust'), 15, 'shield');
    expect(game.player.lives).toBe(3);
    expect(game.player.ship.vy).toBeGreaterThan(0);
  });

  test.each([
    [99, 3],
    [100, 2],
  ])('held for %i ticks before a saucer shot lands, leaves %i lives', (ticks, lives) => {
    const game = run(staged(), ticks, 'shield');
    game.enemies.shots.push(body(190, 200, 2, { vx: 8 }));
    expect(run(game, 1, 'shield').player).toMatchObject({ lives, shield: 0 });
  });

  test('gains 30 from each power-up, up to 250', () => {
    const game = staged();
    const levels = Array.from({ length: 6 }, () => {
      game.powerUps.all.push(body(200, 200, 10));
      return run(game, 2).player.shield;
    });
    expect(levels).toEqual([130, 160, 190, 220, 250, 250]);
  });
});

describe('asteroids', () => {
  test.each([
    [0, 30, [15, 15]],
    [1, 60, [7, 7]],
    [2, 90, []],
  ])('of size %i are worth %i, and leave radii %j', (size, points, radii) => {
    const game = run(run(staged([rock(size, 200, 100)]), 1, 'fire'), 4);
    expect(game.score).toBe(points);
    expect(game.asteroids.all.slice(1).map(({ radius }) => radius)).toEqual(radii);
  });

  test('start level n as floor(n / 2) + 1 large ones, at most 6, away from the ship', () => {
    const asteroids = new AsteroidManager(new Random(1));
    const ship = { x: 10, y: 380 };
    const counts = Array.from({ length: 13 }, (_, index) => {
      asteroids.startLevel(index + 1, ship);
      return asteroids.all.filter((each) => each.radius === 30 && distance(each, ship) > 100).length;
    });
    expect(counts).toEqual([1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6, 6]);
  });

  test('all shot, give way to the next level', () => {
    const game = staged();
    game.asteroids.all = [];
    expect(run(game, 25).level).toBe(2);
    expect(game.asteroids.all).toHaveLength(2);
  });
});

describe('saucers', () => {
  test.each([
    [0, 500],
    [1, 750],
    [2, 1000],
  ])('of kind %i are worth %i, and drop a power-up', (kind, points) => {
    const game = staged();
    game.enemies.saucers.push(body(200, 160, 10, { kind }));
    expect(run(game, 1, 'fire').score).toBe(points);
    expect(game.enemies.saucers).toEqual([]);
    expect(game.powerUps.all).toHaveLength(1);
  });

  test('come with chance 0.005 a tick, in three kinds, and fire every way', () => {
    const [saucers, quadrants] = [new Set(), new Set()];
    const enemies = new EnemyManager(new Random(1), () => {});
    for (let tick = 0; tick < 200_000; tick++) {
      enemies.update({ x: 200, y: 200 });
      for (const saucer of enemies.saucers) saucers.add(saucer);
      for (const { vx, vy } of enemies.shots) quadrants.add(2 * (vx > 0) + (vy > 0));
    }
    // Three standard deviations of the binomial count.
    expect(Math.abs(saucers.size - 1000)).toBeLessThan(95);
    expect(new Set([...saucers].map(({ kind }) => kind)).size).toBe(3);
    expect(quadrants.size).toBe(4);
  });
});

test('the test drive has no crashes, no saucers and no score', () => {
  const game = new GameManager(1, true);
  const events = Array.from({ length: 3000 }, (_, tick) =>
    game.tick(new Set(tick % 60 < 5 ? ['thrust', 'fire'] : ['left'])),
  );
  const types = new Set(events.flat().map(({ type }) => type));
  expect([...types]).toEqual(expect.arrayContaining(['asteroid-hit', 'deflected']));
  expect(types).not.toContain('saucer-came');
  expect([game.score, game.player.lives]).toEqual([0, 3]);
});
