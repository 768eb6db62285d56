// A table with the computer in seat 2. The page speaks the same protocol to it as to a server.

import { Random } from '../../../maths/random.ts';
import { Table, type Client } from '../table/table.ts';
import { chooseMove } from './choose.ts';
import { createPlayer } from './player.ts';

const secureWord = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

const table = new Table({
  below: (count) => Math.floor((secureWord() / 2 ** 32) * count),
  token: () => String(secureWord()),
});
const random = new Random(secureWord());
const answer = createPlayer((view) => chooseMove(view, random));

const person: Client = { send: (text) => postMessage(text), close() {} };
const computer: Client = {
  send(text) {
    queueMicrotask(() => {
      const reply = answer(text);
      if (reply) table.receive(computer, reply);
    });
  },
  close() {},
};

addEventListener('message', ({ data }: MessageEvent<string>) => table.receive(person, data));
table.join(person);
table.join(computer);
