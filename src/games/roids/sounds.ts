import type { Tone } from '../../applet/sound.ts';
import type { GameEvent } from './rules/events.ts';

const TONES: Record<GameEvent['type'], readonly Tone[]> = {
  shot: [{ wave: 'square', from: 1100, to: 220, ms: 130, volume: 0.04 }],
  thrust: [{ wave: 'noise', from: 320, to: 220, ms: 240, volume: 0.14 }],
  deflected: [{ wave: 'sine', from: 180, to: 520, ms: 160 }],
  'asteroid-hit': [{ wave: 'noise', from: 700, to: 60, ms: 600, volume: 0.35 }],
  'saucer-came': [
    { wave: 'triangle', from: 440, to: 880, ms: 900, volume: 0.07 },
    { wave: 'triangle', from: 449, to: 892, ms: 900, volume: 0.07 },
  ],
  'saucer-shot': [{ wave: 'sawtooth', from: 500, to: 140, ms: 180, volume: 0.05 }],
  'saucer-hit': [
    { wave: 'noise', from: 2400, to: 100, ms: 600, volume: 0.25 },
    { wave: 'square', from: 900, to: 70, ms: 500, volume: 0.06 },
  ],
  'ship-lost': [
    { wave: 'noise', from: 1600, to: 40, ms: 1500, volume: 0.4 },
    { wave: 'sawtooth', from: 220, to: 30, ms: 1200, volume: 0.1 },
  ],
  'ship-came': [{ wave: 'sine', from: 200, to: 800, ms: 350, volume: 0.1 }],
  'power-up': [{ wave: 'triangle', from: 600, to: 1800, ms: 300 }],
  'extra-life': [523, 659, 784, 1047].map((from) => ({ wave: 'triangle', from, ms: 1200, volume: 0.07 })),
  level: [262, 392].map((from) => ({ wave: 'triangle', from, ms: 800, volume: 0.1 })),
};

export function tonesOf(event: GameEvent): readonly Tone[] {
  const tones = TONES[event.type];
  if (event.type !== 'asteroid-hit') return tones;
  // Small rocks crack, and large ones boom.
  const pitch = event.rank + 1;
  return tones.map((tone) => ({ ...tone, from: tone.from * pitch, ms: tone.ms / pitch }));
}
