// The one look that all applets share. The page's style sheet uses the same colours.

export const COLORS = {
  background: '#171d2b',
  well: '#0e121c',
  raised: '#2a3347',
  hover: '#37425b',
  ink: '#eef2f8',
  muted: '#a9b4c6',
  amber: '#f6b73c',
  coral: '#ff8670',
  teal: '#4fd1c0',
  blue: '#4d9bf0',
  violet: '#a98bf5',
} as const;

/** Left, top, width and height, in the applet's own units. */
export type Box = readonly [number, number, number, number];

export interface TextStyle {
  readonly size?: number;
  readonly color?: string;
  readonly bold?: boolean;
  readonly align?: 'left' | 'center' | 'right';
}

const LINE_HEIGHT = 1.3;
const SMALLEST_TEXT = 8;
/** A shorter word, such as a number, is shrunk to fit. A longer one is a link, or a script without spaces. */
const LONGEST_WHOLE_WORD = 24;

export function font(size: number, bold = false): string {
  return `${bold ? 700 : 500} ${size}px system-ui, sans-serif`;
}

export function contains([left, top, width, height]: Box, x: number, y: number): boolean {
  return x >= left && x < left + width && y >= top && y < top + height;
}

/** With so much added to each side, across and down. */
export function grown([left, top, width, height]: Box, across: number, down: number): Box {
  return [left - across, top - down, width + 2 * across, height + 2 * down];
}

export function fillBox(
  g: CanvasRenderingContext2D,
  box: Box,
  color: string | CanvasGradient,
  radius = 10,
): void {
  g.beginPath();
  g.roundRect(...box, radius);
  g.fillStyle = color;
  g.fill();
}

/** Writes text in the middle of a box's height, wrapping it, and shrinking it until it fits. */
export function fillText(g: CanvasRenderingContext2D, text: string, box: Box, style: TextStyle = {}): void {
  const [left, top, width, height] = box;
  const { color = COLORS.ink, align = 'center', bold } = style;
  let size = style.size ?? 16;
  let lines: string[];
  for (; ; size--) {
    g.font = font(size, bold);
    lines = wrap(g, text, width);
    const fits = (lines.length - 1) * size * LINE_HEIGHT + size <= height;
    if (size <= SMALLEST_TEXT || (fits && lines.every((line) => g.measureText(line).width <= width))) break;
  }
  g.fillStyle = color;
  g.textAlign = align;
  g.textBaseline = 'alphabetic';
  const x = left + { left: 0, center: width / 2, right: width }[align];
  // Capitals are about 0.7 of the size tall, so this centres them.
  const firstBaseline = top + height / 2 - ((lines.length - 1) * size * LINE_HEIGHT) / 2 + size * 0.35;
  lines.forEach((line, index) => g.fillText(line, x, firstBaseline + index * size * LINE_HEIGHT, width));
}

function wrap(g: CanvasRenderingContext2D, text: string, width: number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    for (const word of paragraph.split(' ').flatMap((each) => breakWord(g, each, width))) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && g.measureText(longer).width <= width) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  });
}

function breakWord(g: CanvasRenderingContext2D, word: string, width: number): string[] {
  if (word.length <= LONGEST_WHOLE_WORD) return [word];
  const pieces = [''];
  for (const character of word) {
    if (g.measureText(pieces.at(-1) + character).width > width) pieces.push(character);
    else pieces[pieces.length - 1] += character;
  }
  return pieces;
}

/** Eases a share of an animation, clamped to 0 to 1, so that it lands softly. */
export function easeOut(share: number): number {
  return 1 - (1 - Math.min(Math.max(share, 0), 1)) ** 3;
}
