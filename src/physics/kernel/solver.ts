// Solves the islands. Those that need the same effort are solved together, which fills the batches' lanes.

import { ADVANCED, MOVED } from '../layout';
import { batchAt, batchCount } from './batch';
import { Body, ground, SUPPORTED } from './body';
import { collide } from './collide';
import { fillBatches } from './colouring';
import { relax, solveSoftly, warmStart } from './contacts';
import { planEffort } from './effort';
import { strikeAll } from './impacts';
import { Island, islands, pairsByIsland } from './islands';
import { Hand, hands } from './hands';
import { Joint } from './joint';
import { List } from './memory';
import { fly, follow } from './motion';
import { accelerate, advance, movers } from './mover';
import { Pair } from './pairs';
import { finishBatch, prepareBatch } from './prepare';

/** A group takes no more islands once it has this many pairs, so that it stays in the processor's cache. */
const GROUP_PAIRS = 256;

const bodies = new List<Body>();
const pairs = new List<Pair>();
const contacts = new List<Pair>();
const holds = new List<Hand>();
/** The joints that this step could not hold. */
export const strained = new List<Joint>();
const waiting = new List<Island>();

/** Moves every dynamic body on by a step, and marks those that anything has pushed as ADVANCED. */
export function solveIslands(dt: f64): void {
  waiting.length = 0;
  for (let index = 0; index < islands.length; index++) {
    const island = islands.at(index);
    for (let body: Body | null = island.first; body; body = body.nextInIsland) body.mark(SUPPORTED, false);
    if (island.isFree) {
      island.first.level = 0;
      fly(island.first, dt);
    } else {
      planEffort(island, dt);
      waiting.push(island);
    }
  }
  while (waiting.length > 0) {
    const rounds = waiting.at(0).rounds;
    const substeps = waiting.at(0).substeps;
    let left = 0;
    for (let index = 0; index < waiting.length; index++) {
      const island = waiting.at(index);
      if (island.rounds !== rounds || island.substeps !== substeps) waiting.set(left++, island);
      else if (join(island) >= GROUP_PAIRS) solveGroup(rounds, substeps, dt);
    }
    if (bodies.length > 0) solveGroup(rounds, substeps, dt);
    waiting.length = left;
  }
}

/** Returns how many pairs the group then has. */
function join(island: Island): i32 {
  for (let body: Body | null = island.first; body; body = body.nextInIsland) bodies.push(body);
  for (let index = 0; index < island.pairCount; index++)
    pairs.push(pairsByIsland.at(island.firstPair + index));
  for (let index = 0; index < hands.length && island.isHeld; index++)
    if (hands.at(index).b.leader === island.first) holds.push(hands.at(index));
  return pairs.length;
}

function solveGroup(rounds: i32, substeps: i32, dt: f64): void {
  const seconds = dt / rounds;
  for (let round = 0; round < rounds; round++) {
    contacts.length = 0;
    for (let index = 0; index < pairs.length; index++) {
      const pair = pairs.at(index);
      if (rounds > 1) rewindCarriers(pair, dt - round * seconds, dt);
      if (round > 0) collide(pair, seconds);
      if (pair.manifold!.count > 0) contacts.push(pair);
    }
    solveRound(seconds, substeps, dt);
  }
  for (let index = 0; index < pairs.length && rounds > 1; index++) rewindCarriers(pairs.at(index), dt, dt);
  bodies.length = pairs.length = holds.length = 0;
}

/** What its class moves is shared between groups, so each puts it where it needs it, and back. */
function rewindCarriers(pair: Pair, seconds: f64, dt: f64): void {
  if (pair.a.body.is(MOVED)) pair.a.body.rewind(seconds, dt);
  if (pair.b.body.is(MOVED)) pair.b.body.rewind(seconds, dt);
}

function solveRound(seconds: f64, substeps: i32, dt: f64): void {
  const h = <f32>(seconds / substeps);
  movers.length = 0;
  movers.reserve(1 + bodies.length + 2 * contacts.length + holds.length);
  movers.add().read(ground, false);
  for (let index = 0; index < bodies.length; index++) {
    const body = bodies.at(index);
    body.slot = movers.length;
    body.colours = 0;
    movers.add().read(body, true);
  }
  fillBatches(contacts);
  for (let index = 0; index < batchCount; index++) prepareBatch(batchAt(index), <f32>seconds, h, dt);
  for (let index = 0; index < holds.length; index++) holds.at(index).prepare();

  for (let substep = 0; substep < substeps; substep++) {
    strikeAll(substep, h);
    accelerate(h);
    for (let index = 0; index < holds.length; index++) holds.at(index).warmStart();
    for (let index = 0; index < batchCount; index++) warmStart(batchAt(index));
    for (let index = 0; index < holds.length; index++) holds.at(index).solve(h);
    for (let index = 0; index < batchCount; index++) solveSoftly(batchAt(index), 1 / h);
    advance(h);
    for (let index = 0; index < batchCount; index++) relax(batchAt(index), 1 / h, substep === substeps - 1);
  }

  for (let index = 0; index < batchCount; index++) finishBatch(batchAt(index), h);
  for (let index = 0; index < bodies.length; index++) {
    const body = bodies.at(index);
    const mover = movers.at(body.slot);
    if (mover.wasPushed || f32x4.extract_lane(mover.velocity, 3) > 0) {
      follow(body, mover, seconds, h);
      body.mark(ADVANCED, true);
    } else fly(body, seconds);
  }
}
