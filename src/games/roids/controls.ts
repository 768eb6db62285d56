import { button, type Button } from '../../applet/widgets.ts';
import type { Control } from './rules/ship.ts';
import { BUTTON_HEIGHT, BUTTON_TOP } from './view/layout.ts';

const KEYS = new Map<string, Control>([
  ['q', 'left'],
  ['w', 'right'],
  ['o', 'thrust'],
  ['p', 'fire'],
  [' ', 'shield'],
  ['ArrowLeft', 'left'],
  ['ArrowRight', 'right'],
  ['ArrowUp', 'thrust'],
  ['ArrowDown', 'shield'],
  // For the left hand, while the right is on the arrows.
  ['x', 'fire'],
]);

/** In the order of their keys on a keyboard, and so under the same hands. */
const TOUCH_BUTTONS: readonly (readonly [control: Control, name: string, text: string])[] = [
  ['left', 'Turn left', 'Left\nQ'],
  ['right', 'Turn right', 'Right\nW'],
  ['shield', 'Shield', 'Shield\nSpace'],
  ['thrust', 'Thrust', 'Thrust\nO'],
  ['fire', 'Fire', 'Fire\nP'],
];

/** Gathers keys and touch buttons into the controls for each tick. */
export class Controls {
  /** By key or button, since two of them may hold one control. */
  private readonly held = new Map<string, Control>();
  /** Pressed since the last tick, and perhaps let go already. */
  private readonly tapped = new Set<Control>();

  key(key: string, down: boolean): void {
    const control = KEYS.get(key);
    if (control) this.hold(key, control, down);
  }

  /** The controls for one tick. */
  take(): ReadonlySet<Control> {
    const controls = new Set([...this.held.values(), ...this.tapped]);
    this.forgetTaps();
    return controls;
  }

  forgetTaps(): void {
    this.tapped.clear();
  }

  /** Each lights up while its control is held, so that the row also teaches the keys. */
  buttons(): Button[] {
    const lit = new Set(this.held.values());
    return TOUCH_BUTTONS.map(([control, name, text], index) =>
      button(text, [8 + index * 78, BUTTON_TOP, 72, BUTTON_HEIGHT], undefined, {
        name,
        size: 14,
        thumb: control === 'left' || control === 'right' ? 'left' : 'right',
        look: lit.has(control) ? 'primary' : 'plain',
        onHold: (held) => this.hold(name, control, held),
      }),
    );
  }

  private hold(source: string, control: Control, down: boolean): void {
    if (down && !this.held.has(source)) this.tapped.add(control);
    if (down) this.held.set(source, control);
    else this.held.delete(source);
  }
}
