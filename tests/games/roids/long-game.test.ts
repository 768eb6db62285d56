// Node's assertions cost a twentieth of vitest's, which tells over so many ticks.
import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import { distance } from '../../../src/games/roids/rules/field.ts';
import { GameManager } from '../../../src/games/roids/rules/game.ts';
import { Random } from '../../../src/maths/random.ts';

const TEN_MINUTES = Math.ceil(600_000 / 72);
const SHARE_HELD = { left: 0.4, right: 0.25, thrust: 0.06, fire: 0.8, shield: 0.15 };
const POINTS = { 'asteroid-hit': [30, 60, 90], 'saucer-hit': [500, 750, 1000] };

/** What the rules compare a tick's outcome with. */
const noteOf = ({ score, level, player: { ship, shield, lives }, asteroids }) => ({
  score,
  level,
  player: { ship: ship && { heading: ship.heading, vx: ship.vx, vy: ship.vy }, shield, lives },
  radii: asteroids.all.map(({ radius }) => radius),
});

/** Plays under random keys, and starts a new game whenever one ends. */
function* tenMinutes(seed) {
  const random = new Random(seed, 99);
  let game = new GameManager(seed);
  let keys;
  for (let tick = 0; tick < TEN_MINUTES; tick++) {
    if (game.over) game = new GameManager(seed + tick);
    if (!keys || random.next() < 0.4)
      keys = new Set(Object.keys(SHARE_HELD).filter((key) => random.next() < SHARE_HELD[key]));
    const before = noteOf(game);
    const events = game.tick(keys);
    yield { before, game, keys, events, count: (type) => events.filter((each) => each.type === type).length };
  }
}

function expectShipRules({ before, game, keys, count }) {
  const [was, { ship, shield }] = [before.player.ship, game.player];
  if (!ship) return;
  if (!was) {
    expect(ship).toMatchObject({ x: 200, y: 200 });
    expect(game.asteroids.all.filter((rock) => distance(rock, ship) < rock.radius + 30)).toEqual([]);
    return;
  }
  assert.equal(ship.heading, (was.heading + 15 * (keys.has('right') - keys.has('left')) + 360) % 360);
  const gain = Math.hypot(ship.vx - was.vx, ship.vy - was.vy);
  if (count('deflected') === 0)
    assert(Math.abs(gain - (keys.has('thrust') ? 1 : 0)) < 5e-10, `it gained ${gain}`);
  const drained = Math.max(before.player.shield - keys.has('shield'), 0);
  assert.equal(shield, Math.min(drained + 30 * count('power-up'), 250));
}

function expectShotRules({ game }) {
  assert(game.player.shots.length <= 5);
  const wrong = game.player.shots.filter(
    ({ vx, vy, age }) => age > 14 || Math.abs(Math.hypot(vx, vy) - 23) > 1e-9,
  );
  assert.deepEqual(wrong, []);
}

function expectScoreRules({ before, game, events, count }) {
  const won = events.reduce((sum, { type, rank }) => sum + (POINTS[type]?.[rank] ?? 0), 0);
  assert.equal(game.score, before.score + won);
  const earned = Math.floor(game.score / 10_000) - Math.floor(before.score / 10_000);
  assert.equal(game.player.lives, before.player.lives + earned - count('ship-lost'));
}

function expectAsteroidRules({ before, game, events }) {
  const counts = [30, 15, 7].map((radius) => before.radii.filter((each) => each === radius).length);
  if (game.level > before.level) {
    expect(counts).toEqual([0, 0, 0]);
    counts[0] = Math.min(Math.floor(game.level / 2) + 1, 6);
  }
  for (const { rank } of events.filter(({ type }) => type === 'asteroid-hit')) {
    counts[rank]--;
    if (rank < 2) counts[rank + 1] += 2;
  }
  const radii = game.asteroids.all.map(({ radius }) => radius).sort((a, b) => b - a);
  assert.deepEqual(
    radii,
    [30, 15, 7].flatMap((radius, size) => Array(counts[size]).fill(radius)),
  );
}

function expectAllOnField({ game: { player, asteroids, enemies, powerUps } }) {
  const bodies = [
    player.ship ?? [],
    player.shots,
    asteroids.all,
    enemies.saucers,
    enemies.shots,
    powerUps.all,
  ];
  assert.deepEqual(
    bodies.flat().filter(({ x, y }) => !(x >= 0 && x < 400 && y >= 0 && y < 400)),
    [],
  );
}

test.each([1, 2])('ten minutes under random keys keep every rule (seed %i)', (seed) => {
  const seen = new Set();
  for (const step of tenMinutes(seed)) {
    expectShipRules(step);
    expectShotRules(step);
    expectScoreRules(step);
    expectAsteroidRules(step);
    expectAllOnField(step);
    for (const { type } of step.events) seen.add(type);
  }
  const tried = ['level', 'ship-lost', 'ship-came', 'saucer-hit', 'power-up', 'deflected'];
  expect([...seen]).toEqual(expect.arrayContaining(tried));
});

test('ten minutes replay exactly from the seed, and another seed differs', () => {
  const film = (seed) => Array.from(tenMinutes(seed), ({ game }) => JSON.stringify(game));
  const [first, again] = [film(3), film(3)];
  expect(first.findIndex((state, tick) => state !== again[tick])).toBe(-1);
  expect(new GameManager(4).asteroids.all).not.toEqual(new GameManager(3).asteroids.all);
});
