import { once } from 'node:events';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { UtfReader, writeUtf } from '../../src/server/belot/java-utf.ts';
import { LIMITS } from '../../src/server/belot/limits.ts';
import { serve } from '../command.ts';
import {
  expectWholeGame,
  joinByTcp,
  joinByWebSocket,
  newTable,
  pairAt,
  startCardRoom,
  tokenOf,
} from './players.ts';

test("frames are those of Java's writeUTF", () => {
  expect(['#QUIT#', '\0', '\u{1F600}', 'é'].map((text) => writeUtf(text).toString('hex'))).toEqual([
    '0006235155495423',
    '0002c080',
    '0006eda0bdedb880',
    '0002c3a9',
  ]);
});

test('messages are read whole, however the stream is cut', () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: 'binary' })), fc.integer({ min: 1, max: 200 }), (texts, size) => {
      const [bytes, reader, read] = [Buffer.concat(texts.map(writeUtf)), new UtfReader(1024), []];
      for (let at = 0; at < bytes.length; at += size)
        read.push(...reader.read(bytes.subarray(at, at + size)));
      expect(read).toEqual(texts);
    }),
    { seed: 1 },
  );
});

test('two socket clients pass out a deal, play a whole game, and play again', async () => {
  const { url, isEmpty } = await startCardRoom();
  const pair = await pairAt(url);
  await expectWholeGame(pair);
  await pair[0].hears('#PASSOUT#');
  pair[0].send('#AGAIN#');
  await pair[0].hears(/#GAMEOVER[^]*#STARTBIDDING[^]*#GAMEOVER/);
  pair[0].send('#QUIT#');
  await pair[1].hears('#QUIT#1#');
  await isEmpty();
});

test('the command takes TCP players in order, and a stop signal tells them', async () => {
  const server = await serve(['--tcp', '0']);
  onTestFinished(server.stop);
  const port = Number(/TCP is on port (\d+)/.exec(server.output)[1]);
  const pair = [await joinByTcp(port), await joinByTcp(port)];
  for (const byte of writeUtf('#MESSAGE#\u{1F600} #QUIT# <b>#'))
    await new Promise((sent) => pair[0].socket.write(Buffer.of(byte), sent));
  pair[0].socket.write(Buffer.concat(['#MESSAGE#a#', '#MESSAGE#b#'].map(writeUtf)));
  await pair[1].hears('#MESSAGE#1#\u{1F600} #QUIT# <b>#\n#MESSAGE#1#a#\n#MESSAGE#1#b#');
  await expectWholeGame(pair);

  const waiting = await joinByWebSocket(server.url, newTable());
  expect([await server.stop(), await waiting.closed]).toEqual([0, 1000]);
  for (const player of [...pair, waiting]) await player.hears('#BYE#The server is stopping.#');
});

test('a player comes back with the token, and nobody else gets the seat or its cards', async () => {
  const { url } = await startCardRoom();
  const table = newTable();
  const [first, second] = await pairAt(url, table);
  first.socket.terminate();
  await second.hears('#AWAY#1#');
  for (const options of [{}, { token: 'guess' }]) {
    const stranger = await joinByWebSocket(url, table, options);
    expect([await stranger.closed, stranger.heard]).toEqual([4000, [expect.stringMatching(/^#ERROR#/)]]);
  }
  const back = await joinByWebSocket(url, table, { token: tokenOf(first) });
  await back.hears('#RESUMED#');
  expect(back.heard.slice(0, 3)).toEqual(first.heard.slice(0, 3));
  await expectWholeGame([back, second]);
});

test('bad clients get an error or a clean close, and harm no other table', async () => {
  const { url, port } = await startCardRoom();
  const bystanders = await pairAt(url);

  const clumsy = await pairAt(url);
  const waiter = clumsy.find(({ heard }, index) => !heard.includes(`#TURN#${index + 1}#BID1#`));
  for (const text of ['hello', '#NOPE#', '#BID1#0#', '#CARD1#99#', '#AGAIN#', `#MESSAGE#${'x'.repeat(300)}#`])
    waiter.send(text);
  await waiter.hears(/(#ERROR#[^]*){6}/);

  const misdeeds = [
    [1009, (socket) => socket.send('x'.repeat(5000))],
    [1003, (socket) => socket.send(Buffer.of(1, 2, 3))],
    [4000, (socket) => Array.from({ length: 200 }, () => socket.send('#MESSAGE#spam#'))],
    [4000, (socket) => Array.from({ length: 200 }, () => socket.ping())],
  ];
  for (const [code, misdeed] of misdeeds) {
    const [rogue, partner] = await pairAt(url);
    misdeed(rogue.socket);
    expect(await rogue.closed).toBe(code);
    await partner.hears('#AWAY#1#');
  }
  for (const bytes of [
    [0xff, 0xff],
    [0, 2, 0xf0, 0x9f],
  ]) {
    const rogue = await joinByTcp(port);
    rogue.socket.write(Buffer.from(bytes));
    await rogue.closed;
    await rogue.hears('#ERROR#');
  }
  await expectWholeGame(bystanders);
});

test('a client that never reads is dropped', async () => {
  const { url } = await startCardRoom({ burst: 1e9 });
  const [deaf, talker] = await pairAt(url);
  deaf.socket.pause();
  // Enough to fill the kernel's buffers too.
  for (let batch = 0; batch < 300 && !talker.heard.includes('#AWAY#1#'); batch++) {
    for (let line = 0; line < 200; line++) talker.send(`#MESSAGE#${'語'.repeat(200)}#`);
    await new Promise((sent) => talker.socket.send('#MESSAGE##', () => setImmediate(sent)));
  }
  await talker.hears('#AWAY#1#');
});

test('a peer that stops answering is dropped, and its table is freed in the end', async () => {
  const { url, isEmpty, cardRoom } = await startCardRoom({ heartbeatMs: 600_000, awayMs: 0 });
  const [, partner] = await pairAt(url, newTable(), { autoPong: false });
  for (let beats = 0; beats <= LIMITS.missedWhenDropped; beats++) {
    cardRoom.webSockets.heartbeat();
    await once(partner.socket, 'ping');
    partner.socket.ping();
    await once(partner.socket, 'pong');
  }
  await expect.poll(() => cardRoom.lobby.size.connections).toBe(1);
  cardRoom.lobby.sweep();
  await partner.hears(/#AWAY#1#\n#QUIT#1#/);
  await isEmpty();
});

test('another origin, a guessable id and a full server are refused', async () => {
  const { url } = await startCardRoom({ tables: 1, connections: 3 });
  await expect(joinByWebSocket(url, newTable(), { origin: 'http://elsewhere.example' })).rejects.toThrow(
    '403',
  );
  await expect(joinByWebSocket(url, 'short')).rejects.toThrow('400');
  await expect(joinByWebSocket(url, `${newTable()}&claim`, { token: 'short' })).rejects.toThrow('400');
  await pairAt(url, newTable(), { origin: new URL(url).origin });
  await (await joinByWebSocket(url, newTable())).hears('no free table');

  const full = await startCardRoom({ connections: 2 });
  await pairAt(full.url);
  await expect(joinByWebSocket(full.url, newTable())).rejects.toThrow('503');
});
