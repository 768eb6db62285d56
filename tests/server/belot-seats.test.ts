// The page's side of a table against the real server. The test beats both hearts itself.

import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { keptGames } from '../../src/games/belot/kept.ts';
import { giveUpSeat, TableLink } from '../../src/games/belot/links/table-link.ts';
import { Match } from '../../src/games/belot/match.ts';
import { chatWidgets } from '../../src/games/belot/pages.ts';
import { statusOf } from '../../src/games/belot/words.ts';
import { LIMITS } from '../../src/server/belot/limits.ts';
import { ManualClock } from '../applet/harness.ts';
import { stubPage } from '../games/belot/page.ts';
import {
  expectWholeGame,
  joinByTcp,
  joinByWebSocket,
  newTable,
  pairAt,
  startCardRoom,
  tokenOf,
} from './players.ts';

async function start() {
  const room = await startCardRoom({ heartbeatMs: 600_000, burst: 200 });
  stubPage(room.url);
  vi.stubGlobal('WebSocket', WebSocket);
  onTestFinished(() => vi.unstubAllGlobals());
  const beat = (count) => Array.from({ length: count }, () => room.cardRoom.webSockets.heartbeat());
  return { ...room, beat, table: newTable() };
}

async function openTab(table, token = null) {
  const [match, clock] = [new Match('Friend'), new ManualClock()];
  const link = (match.link = new TableLink(match, clock, table, token));
  onTestFinished(() => link.close());
  await expect.poll(() => match.connection).not.toBe('connecting');
  return {
    match,
    link,
    clock,
    status: () => statusOf(match, false),
    chat: () => chatWidgets(match, false, () => {})[0].text,
    /** Nothing passes either way any more, and neither end is told. */
    cutLine() {
      const { socket } = link;
      socket.pause();
      socket.send = socket.close = () => {};
      onTestFinished(() => socket.terminate());
    },
  };
}

async function pairOfTabs(table) {
  const tabs = [await openTab(table), await openTab(table)];
  for (const { match } of tabs) await expect.poll(() => match.latest.view).not.toBeNull();
  return tabs;
}

test('a host whose connection dies unseen comes back to wait, and then plays the friend', async () => {
  const { url, table } = await start();
  const host = await openTab(table);
  host.cutLine();
  host.clock.advance(8400);
  await expect.poll(host.status).toBe('Waiting for your friend to join…');
  const friend = await joinByWebSocket(url, table);
  await friend.hears(/^#CLIENT#2#\n#CARDS.*\n#STARTBIDDING/);
  await expect.poll(() => host.match.latest.view?.seat).toBe(1);
});

test('a host who closes the tab before the friend comes keeps the seat, and the friend is told', async () => {
  const { url, table, cardRoom } = await start();
  (await openTab(table)).link.close();
  await expect.poll(() => cardRoom.lobby.size).toEqual({ tables: 1, connections: 0 });
  const friend = await joinByWebSocket(url, table);
  await friend.hears('#AWAY#1#');
  const host = await openTab(table);
  await friend.hears('#BACK#1#');
  await expect.poll(() => [host.match.latest.view?.seat, keptGames().length]).toEqual([1, 1]);
});

test('two tabs of one browser play each other, and a closed one gets its own seat back', async () => {
  const { table } = await start();
  const [first, second] = await pairOfTabs(table);
  expect((await openTab(table)).status()).toBe('This table has two players already.');
  second.link.close();
  await expect.poll(() => first.match.latest.other).toBe('away');
  const reopened = await openTab(table);
  await expect.poll(() => reopened.match.latest.view).toEqual(second.match.latest.view);
  await expect
    .poll(() => [first.match.connection, first.match.latest.other, keptGames().length])
    .toEqual(['open', 'here', 2]);
});

test('both ends notice a dead connection within ten seconds, and chat waits until it has really gone', async () => {
  const { table, beat } = await start();
  const [first, second] = await pairOfTabs(table);
  first.cutLine();
  first.match.say('hello');
  expect(first.chat()).toBe('Sending: hello');
  const beats = 4;
  expect(beats * LIMITS.heartbeatMs).toBeLessThan(10_000);
  first.clock.advance(beats * LIMITS.heartbeatMs);
  expect([first.status(), first.chat()]).toEqual(['Connection lost. Reconnecting…', 'Not sent yet: hello']);
  beat(beats);
  await expect.poll(second.status).toContain('Your friend has lost the connection');

  first.clock.advance(400);
  await expect.poll(() => [first.chat(), second.chat()]).toEqual(['You: hello', 'Friend: hello']);
});

test('a line whose confirmation was lost is not said twice', async () => {
  const { table } = await start();
  const [first, second] = await pairOfTabs(table);
  first.match.say('once');
  first.cutLine();
  await expect.poll(second.chat).toBe('Friend: once');
  first.clock.advance(8400);
  await expect.poll(first.chat).toBe('You: once');
  first.match.say('and on');
  await expect.poll(second.chat).toBe('Friend: once\nFriend: and on');
});

test('a quiet connection that answers is left alone', async () => {
  const { table } = await start();
  const { clock, link, match } = await openTab(table);
  for (let beats = 0; beats < 10; beats++) {
    clock.advance(LIMITS.heartbeatMs);
    await once(link.socket, 'message');
  }
  expect(match.connection).toBe('open');
});

test('an invitation to a finished game says so, and a discarded seat frees the friend', async () => {
  const { url, table } = await start();
  const host = await openTab(table);
  const friend = await joinByWebSocket(url, table);
  await friend.hears('#TOKEN');
  host.link.close();
  giveUpSeat(keptGames()[0]);
  await friend.hears('#QUIT#1#');
  const late = await openTab(table);
  await expect.poll(() => [late.status(), keptGames()]).toEqual(['That game has ended.', []]);
  // A program may use one id for game after game.
  await pairAt(url, table);
});

test('a token that release 1 was given gets its seat', async () => {
  const { url, table } = await start();
  const [old, other] = await pairAt(url, table);
  old.socket.close();
  const tab = await openTab(table, tokenOf(old));
  await other.hears('#BACK#1#');
  await expect.poll(() => `#CARDS#${tab.match.latest.view?.hand.join('#')}#`).toBe(old.heard[1]);
});

test('clients that know only release 1 may idle, or be busy for half a minute, and hear nothing new', async () => {
  const { url, port, beat } = await start();
  const [overTcp, overWebSocket] = [[await joinByTcp(port), await joinByTcp(port)], await pairAt(url)];
  for (let beats = 0; beats < 20; beats++) {
    beat(1);
    await Promise.all(overWebSocket.map(({ socket }) => once(socket, 'ping')));
    // By the time that this comes back, the server has had the answer before it.
    for (const { socket } of overWebSocket) {
      socket.ping();
      await once(socket, 'pong');
    }
  }
  const [busy, partner] = overWebSocket;
  expect(partner.heard.join()).not.toContain('AWAY');
  busy.socket.pause();
  beat(30_000 / LIMITS.heartbeatMs);
  await partner.hears('#AWAY#1#');
  busy.socket.resume();
  await partner.hears('#BACK#1#');
  busy.send('#MESSAGE#hi#');
  await partner.hears('#MESSAGE#1#hi#');
  for (const pair of [overTcp, overWebSocket]) await expectWholeGame(pair);
  expect([...overTcp, busy].flatMap(({ heard }) => heard).join()).not.toMatch(/PONG|SAID|MESSAGE/);
});
