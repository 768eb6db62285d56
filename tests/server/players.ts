import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { createPlayer } from '../../src/games/belot/computer/player.ts';
import { legalMoves } from '../../src/games/belot/rules/deal.ts';
import { CardRoom } from '../../src/server/belot/card-room.ts';
import { UtfReader, writeUtf } from '../../src/server/belot/java-utf.ts';
import { startServer } from '../../src/server/server.ts';

export const newTable = () => randomUUID();

export async function startCardRoom(limits) {
  const cardRoom = new CardRoom(limits);
  const { url, close } = await startServer({ appFolder: 'dist/app', host: '127.0.0.1', port: 0, cardRoom });
  onTestFinished(close);
  const isEmpty = () => expect.poll(() => cardRoom.lobby.size).toEqual({ tables: 0, connections: 0 });
  return { url, isEmpty, cardRoom, port: await cardRoom.listenForTcp(0, '127.0.0.1') };
}

function playerOn(socket, send) {
  const player = {
    socket,
    send,
    heard: [],
    answer: () => null,
    closed: new Promise((closed) => socket.once('close', closed)),
  };
  player.hear = (text) => {
    player.heard.push(text);
    const reply = player.answer(text);
    if (reply) send(reply);
  };
  player.hears = (pattern) => expect.poll(() => player.heard.join('\n'), { interval: 5 }).toMatch(pattern);
  /** From here on it plays by itself: it passes the first deal out, and then always calls. */
  player.playOn = () => {
    let bids = 0;
    player.answer = createPlayer((view) => (bids++ < 2 ? 0 : legalMoves(view).at(-1)));
    for (const text of player.heard.splice(0)) player.hear(text);
  };
  socket.on('error', () => {});
  return player;
}

export async function joinByWebSocket(url, table, { token = [], ...options } = {}) {
  const socket = new WebSocket(new URL(`belot?table=${table}`, url), token, options);
  const player = playerOn(socket, (text) => socket.send(text));
  socket.on('message', (data) => player.hear(String(data)));
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  return player;
}

export async function joinByTcp(port) {
  const socket = connect({ port, host: '127.0.0.1', noDelay: true });
  const player = playerOn(socket, (text) => socket.write(writeUtf(text)));
  const reader = new UtfReader(65_535);
  socket.on('data', (chunk) => [...reader.read(chunk)].forEach(player.hear));
  onTestFinished(() => void socket.destroy());
  await player.hears('#CLIENT');
  return player;
}

export async function pairAt(url, table = newTable(), options) {
  const pair = [await joinByWebSocket(url, table, options), await joinByWebSocket(url, table)];
  await Promise.all(pair.map((player) => player.hears('#TOKEN')));
  return pair;
}

export const tokenOf = ({ heard }) => /#TOKEN#(.*)#/.exec(heard.join('\n'))[1];

export async function expectWholeGame(pair) {
  for (const player of pair) player.playOn();
  for (const player of pair) await player.hears('#GAMEOVER');
  const [, first, second, winner] = /#SCORE#(\d+)#(\d+)#\n#GAMEOVER#(\d)#/
    .exec(pair[0].heard.join('\n'))
    .map(Number);
  expect([Math.max(first, second) >= 500, winner]).toEqual([true, first > second ? 1 : 2]);
  expect(pair.flatMap(({ heard }) => heard.filter((text) => text.startsWith('#ERROR')))).toEqual([]);
}
