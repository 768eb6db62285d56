import { FIELD } from '../rules/field.ts';
import { placed, trace, type Line } from './glow.ts';

/** Only the letters that the headings need, each one stroke on a grid 4 wide and 6 tall. */
const LETTERS: Record<string, Line> = {
  A: [0, 6, 0, 2, 2, 0, 4, 2, 4, 6, 4, 4, 0, 4],
  D: [0, 0, 2.4, 0, 4, 1.6, 4, 4.4, 2.4, 6, 0, 6, 0, 0],
  E: [4, 0, 0, 0, 0, 3, 3, 3, 0, 3, 0, 6, 4, 6],
  G: [4, 1, 3, 0, 1, 0, 0, 1, 0, 5, 1, 6, 3, 6, 4, 5, 4, 3.4, 2.2, 3.4],
  I: [0.5, 0, 3.5, 0, 2, 0, 2, 6, 0.5, 6, 3.5, 6],
  M: [0, 6, 0, 0, 2, 2.6, 4, 0, 4, 6],
  O: [1, 0, 3, 0, 4, 1, 4, 5, 3, 6, 1, 6, 0, 5, 0, 1, 1, 0],
  P: [0, 6, 0, 0, 3, 0, 4, 1, 4, 2.3, 3, 3.3, 0, 3.3],
  R: [0, 6, 0, 0, 3, 0, 4, 1, 4, 2.3, 3, 3.3, 0, 3.3, 1.7, 3.3, 4, 6],
  S: [4, 1, 3, 0, 1, 0, 0, 1, 0, 2, 1, 3, 3, 3, 4, 4, 4, 5, 3, 6, 1, 6, 0, 5],
  U: [0, 0, 0, 5, 1, 6, 3, 6, 4, 5, 4, 0],
  V: [0, 0, 2, 6, 4, 0],
};
const ADVANCE = 5.7;

/** Writes a heading in glowing strokes, centred across the field. */
export function paintHeading(
  g: CanvasRenderingContext2D,
  text: string,
  top: number,
  height: number,
  color: string,
): void {
  const unit = height / 6;
  const left = (FIELD - ((text.length - 1) * ADVANCE + 4) * unit) / 2;
  g.save();
  g.beginPath();
  text.split('').forEach((letter, index) => {
    if (letter !== ' ')
      placed(g, left + index * ADVANCE * unit, top, 0, () => trace(g, LETTERS[letter], unit));
  });
  g.lineCap = g.lineJoin = 'round';
  // Layered halos show bands at this size, and a still screen can afford a true blur. It is in device pixels.
  g.shadowBlur = unit * 1.5 * g.getTransform().a;
  g.shadowColor = g.strokeStyle = color;
  g.lineWidth = unit * 0.6;
  g.stroke();
  g.strokeStyle = '#ffffffc0';
  g.lineWidth = unit * 0.22;
  g.stroke();
  g.restore();
}
