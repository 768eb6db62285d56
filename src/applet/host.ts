import { realClock, type Clock } from './clock.ts';
import { playTone, type Tone } from './sound.ts';

/** What an applet is given by the page that shows it. */
export interface Host {
  readonly clock: Clock;
  readonly params: Readonly<Record<string, unknown>>;
  play(tone: Tone): void;
  recall(key: string): string | null;
  remember(key: string, value: string): void;
}

export function pageHost(appletName: string, params: Host['params']): Host {
  const storageKey = (key: string): string => `facetworld.applet.${appletName}.${key}`;
  return {
    clock: realClock,
    params,
    play: playTone,
    // Storage may be full or blocked. A game then goes on without its best score.
    recall: (key) => orNull(() => localStorage.getItem(storageKey(key))),
    remember: (key, value) => void orNull(() => localStorage.setItem(storageKey(key), value)),
  };
}

function orNull<Result>(action: () => Result): Result | null {
  try {
    return action();
  } catch {
    return null;
  }
}
