import { COLORS, fillBox, fillText, type Box, type TextStyle } from './look.ts';

export interface Button {
  readonly kind: 'button';
  readonly label: string;
  readonly box: Box;
  /** What a screen reader calls it, where the label is a symbol. */
  readonly name?: string;
  /** What tells it from the others as its label changes. The label is used if there is none. */
  readonly id?: string;
  /** A `bare` button is painted by the applet itself. */
  readonly look?: 'plain' | 'primary' | 'bare';
  readonly size?: number;
  readonly disabled?: boolean;
  /** @internal It takes the focus from another button when it appears. */
  readonly takesFocus?: boolean;
  /** @internal Which thumb works it, on a touch screen that is held sideways. */
  readonly thumb?: 'left' | 'right';
  readonly onPress?: () => void;
  /** For a button that acts for as long as it is held. */
  readonly onHold?: (held: boolean) => void;
}

export interface Label extends TextStyle {
  readonly kind: 'label';
  readonly text: string;
  readonly box: Box;
  /** A readout: screen readers announce it when it changes. */
  readonly status?: boolean;
  /** A `sunken` label has a well behind it. A `bare` one is only for screen readers. */
  readonly look?: 'plain' | 'sunken' | 'bare';
}

/** A line of text to type in or copy from. Its twin is a real input, so that phones and IMEs work. */
export interface Field {
  readonly kind: 'field';
  readonly name: string;
  readonly box: Box;
  readonly hint?: string;
  /** With a value, it can only be read. */
  readonly value?: string;
  readonly longest?: number;
  readonly onEnter?: (text: string) => void;
}

export type Widget = Button | Label | Field;

export function field(name: string, box: Box, more: Partial<Field> = {}): Field {
  return { kind: 'field', name, box, ...more };
}

/** How it looks from afar. Up close, its twin covers this. */
export function paintField(g: CanvasRenderingContext2D, { box, hint = '', value = hint }: Field): void {
  paintLabel(g, label(value, box, { look: 'sunken', color: COLORS.muted, align: 'left' }));
}

export function button(label: string, box: Box, onPress?: () => void, more: Partial<Button> = {}): Button {
  return { kind: 'button', label, box, onPress, ...more };
}

export function label(text: string, box: Box, more: Partial<Label> = {}): Label {
  return { kind: 'label', text, box, ...more };
}

export function idOf({ id, name, label: text }: Button): string {
  return id ?? name ?? text;
}

export type ButtonState = 'idle' | 'hovered' | 'pressed';

export function paintButton(g: CanvasRenderingContext2D, widget: Button, state: ButtonState): void {
  const { box, look = 'plain', disabled, size = 16 } = widget;
  if (look === 'bare') {
    if (state !== 'idle' && !disabled) fillBox(g, box, state === 'pressed' ? '#ffffff24' : '#ffffff12');
    return;
  }
  const [left, top, width, height] = box;
  const sunk = state === 'pressed' ? 2 : 0;
  const face: Box = [left, top + sunk, width, height - 2];
  g.globalAlpha = disabled ? 0.4 : 1;
  fillBox(g, [left, top + 2, width, height - 2], '#00000059');
  fillBox(g, face, look === 'primary' ? COLORS.amber : COLORS.raised);
  if (state !== 'idle' && !disabled) fillBox(g, face, '#ffffff1f');
  const color = look === 'primary' ? COLORS.well : COLORS.ink;
  fillText(g, widget.label, [left + 4, face[1], width - 8, face[3]], { size, color, bold: true });
  g.globalAlpha = 1;
}

export function paintLabel(g: CanvasRenderingContext2D, widget: Label): void {
  const { box, look = 'plain', text } = widget;
  if (look === 'plain') fillText(g, text, box, widget);
  if (look !== 'sunken') return;
  fillBox(g, box, COLORS.well);
  fillText(g, text, [box[0] + 10, box[1] + 3, box[2] - 20, box[3] - 6], widget);
}
