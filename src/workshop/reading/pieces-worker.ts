import { countPieces } from '../../polyhedron/pieces/count.ts';
import { type Packed, unpack } from './packed.ts';

self.onmessage = ({ data }: MessageEvent<Packed>): void => postMessage(countPieces(unpack(data)));
