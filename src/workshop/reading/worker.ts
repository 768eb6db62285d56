import { readText } from './reading.ts';

onmessage = ({ data: [file, text] }: MessageEvent<[string, string]>): void => {
  const reading = readText(file, text);
  postMessage(reading, { transfer: reading.found?.facets.map(({ array }) => array.buffer) });
};
