// Hard cases from a folder beside the checkout, where there is one.
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'vitest';
import { worldOf } from '../worlds.ts';
import {
  expectEnergyKept,
  expectNoneBuried,
  expectNoneMoves,
  expectNothingRises,
  expectPrecession,
  expectRadiusKept,
  expectRodLiesDown,
  expectSlide,
  expectSpeeds,
  expectStacked,
} from './outcomes.ts';

const FOLDER = new URL('../../../shared/faults/physics/', import.meta.url);

test.skipIf(!existsSync(FOLDER)).each([
  ['thin-rod-falls-over', expectRodLiesDown, [6]],
  ['pencil', expectRodLiesDown, [6]],
  ['thin-rod-free-flight', expectEnergyKept, [5]],
  ['mixed-pair', expectNothingRises, [7]],
  ['seams-between-floor-tiles', expectSlide, [7, 18.35]],
  ['slow-elastic-hit', expectSpeeds, [1, [0, 0.4], 0.01]],
  ['newtons-cradle', expectSpeeds, [1, [0, 0, 0, 0, 2], 0.1]],
  ['turntable-carries-box', expectRadiusKept, [60]],
  ['small-spinning-top', expectPrecession, [3, 268]],
  ['coin-stack', expectNoneMoves, [5, 0.001]],
  ['jenga-real-size', expectNoneMoves, [10, 0.003]],
  ['brick-pyramid', expectNoneMoves, [10, 0.005]],
  ['mass-ratio-100-dropped', expectStacked, [8]],
  ['mass-ratio-1000-resting', expectStacked, [8]],
  ['deck-of-cards', expectNoneMoves, [3, 0.001]],
  ['big-on-small', expectNoneBuried, [5]],
])('the sample %s behaves as the real thing would', async (name, expectOutcome, values) => {
  expectOutcome(await worldOf(JSON.parse(readFileSync(new URL(`${name}.json`, FOLDER), 'utf8'))), ...values);
});
