import type { Applet } from '../../applet/applet.ts';
import type { Box } from '../../applet/look.ts';
import type { Loop } from '../../applet/loop.ts';
import { button, type Button } from '../../applet/widgets.ts';

const ARMED_MS = 4000;

/** Makes buttons that ask "Sure?" before they act. The question goes away by itself. */
export class Confirmation {
  private armed: string | null = null;
  private readonly timeout: Loop;

  constructor(applet: Applet) {
    this.timeout = applet.loop(ARMED_MS, () => this.disarm());
  }

  button(text: string, box: Box, act: () => void, id = text): Button {
    const arm = (): void => {
      this.disarm();
      this.armed = id;
      this.timeout.start();
    };
    const confirm = (): void => {
      this.disarm();
      act();
    };
    return this.armed === id
      ? button('Sure?', box, confirm, { size: 14, look: 'primary', takesFocus: true })
      : button(text, box, arm, { size: 14, id });
  }

  disarm(): void {
    this.armed = null;
    this.timeout.stop();
  }
}
