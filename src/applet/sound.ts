/** A synthesised sound that fades out as its pitch slides. */
export interface Tone {
  readonly wave: 'sine' | 'square' | 'sawtooth' | 'triangle' | 'noise';
  /** In hertz. For noise, where it is filtered. */
  readonly from: number;
  readonly to?: number;
  readonly ms: number;
  /** From 0 to 1. */
  readonly volume?: number;
}

let shared: { context: AudioContext; noise: AudioBuffer } | undefined;

function createAudio(): NonNullable<typeof shared> {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.copyToChannel(
    new Float32Array(noise.length).map(() => Math.random() * 2 - 1),
    0,
  );
  return { context, noise };
}

export function playTone({ wave, from, to = from, ms, volume = 0.15 }: Tone): void {
  // Browsers allow no sound before the first click or key.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const { context, noise } = (shared ??= createAudio());
  const start = context.currentTime;
  const end = start + ms / 1000;
  const source =
    wave === 'noise'
      ? new AudioBufferSourceNode(context, { buffer: noise, loop: true })
      : new OscillatorNode(context, { type: wave });
  const filter = new BiquadFilterNode(context, { type: 'lowpass', frequency: 8000 });
  const pitch = source instanceof OscillatorNode ? source.frequency : filter.frequency;
  pitch.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  const fader = new GainNode(context);
  fader.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, end);
  source.connect(filter).connect(fader).connect(context.destination);
  source.start(start);
  source.stop(end);
}
