// The page sends a transcript to start from. After that it speaks the same protocol as to a server.

import { Random } from '../../../maths/random.ts';
import { chooseMove } from './choose.ts';
import { sitWithComputer, type Transcript } from './sitting.ts';

const random = new Random(crypto.getRandomValues(new Uint32Array(1))[0]);
let receive: (text: string) => void;

addEventListener('message', ({ data }: MessageEvent<string | Transcript>) => {
  if (typeof data === 'string') return receive(data);
  receive = sitWithComputer(
    data,
    (view) => chooseMove(view, random),
    (news) => postMessage(news),
  );
});
