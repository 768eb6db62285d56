// What the kit itself puts on an applet: a window's title bar, a modal message, an error.

import type { Applet, PopupWindow } from './applet.ts';
import { COLORS, fillBox, type Box } from './look.ts';
import { button, label, type Widget } from './widgets.ts';

export const TITLE_BAR = 44;

/** The bar lies above the window's own origin. */
export function titleBar(popup: PopupWindow): Widget[] {
  const [width] = popup.size;
  const close = (): void => void (popup.visible = false);
  return [
    label(popup.title, [16, -TITLE_BAR, width - 70, TITLE_BAR], { align: 'left', bold: true }),
    button('×', [width - 54, 2 - TITLE_BAR, 48, TITLE_BAR - 2], close, {
      name: `Close ${popup.title}`,
      size: 20,
    }),
  ];
}

export function paintTitleBar(g: CanvasRenderingContext2D, width: number): void {
  fillBox(g, [0, -TITLE_BAR, width, TITLE_BAR], COLORS.well, 0);
}

/** Along the bottom, so that the board that it speaks of stays in view. */
function messageBox(width: number, height: number): Box {
  return [12, height - 80, width - 24, 68];
}

export function dismissMessage(applet: Applet): void {
  const message = applet.modalMessage;
  applet.modalMessage = null;
  message?.onDismiss?.();
}

export function messageWidgets(applet: Applet, text: string, width: number, height: number): Widget[] {
  const [left, top, across, down] = messageBox(width, height);
  return [
    label(text, [left + 18, top + 4, across - 130, down - 8], {
      status: true,
      size: 24,
      bold: true,
      align: 'left',
    }),
    button('OK', [left + across - 100, top + 12, 88, down - 24], () => dismissMessage(applet), {
      look: 'primary',
      takesFocus: true,
    }),
  ];
}

export function paintMessageBackdrop(g: CanvasRenderingContext2D, width: number, height: number): void {
  fillBox(g, [0, 0, width, height], '#0e121c47', 0);
  fillBox(g, messageBox(width, height), COLORS.hover, 14);
}

export function errorWidgets(error: string, width: number, height: number): Widget[] {
  return [
    label('This applet has stopped', [20, height * 0.15, width - 40, height * 0.2], {
      size: 22,
      bold: true,
      color: COLORS.coral,
    }),
    label(error.slice(0, 600), [20, height * 0.35, width - 40, height * 0.5], {
      status: true,
      look: 'sunken',
    }),
  ];
}
