import { expect, test } from 'vitest';
import { encodeLike } from '../../../src/text/encode.ts';

const SAVERS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-16 LE': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16 BE': (text) => Buffer.from(text, 'utf16le').swap16(),
};

test.each(Object.keys(SAVERS))('a file in %s keeps its encoding, BOM and line ends', (name) => {
  for (const mark of ['', '\uFEFF'])
    for (const end of ['\n', '\r\n', '\r']) {
      const saved = (text) => SAVERS[name](mark + text.replaceAll('\n', end));
      expect(Buffer.from(encodeLike(saved('{\n}'), '{\n// é 🎲\n}\n'))).toEqual(saved('{\n// é 🎲\n}\n'));
    }
});
