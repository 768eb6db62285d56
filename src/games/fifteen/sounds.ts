import type { Tone } from '../../applet/sound.ts';

export const SLIDE: Tone = { wave: 'sine', from: 330, to: 190, ms: 80, volume: 0.12 };
export const MIX: Tone = { wave: 'noise', from: 2400, to: 300, ms: 480, volume: 0.1 };
export const WRONG: Tone = { wave: 'triangle', from: 150, to: 110, ms: 160, volume: 0.12 };
/** A chord of C major, whose higher notes ring longer. */
export const WIN: readonly Tone[] = [523, 659, 784, 1047].map((from, index) => ({
  wave: 'sine',
  from,
  ms: 600 + 200 * index,
  volume: 0.06,
}));
