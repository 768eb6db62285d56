import { expect, test } from 'vitest';
import * as facetworld from '../dist/node/index.js';

test('the package exports these, and each is a promise to keep', () => {
  expect(Object.keys(facetworld).sort()).toEqual([
    'BouncingBox',
    'InputError',
    'MovingObject',
    'StaticBox',
    'WorldObject',
    'createWorld',
    'loadScene',
    'registerClass',
  ]);
});
