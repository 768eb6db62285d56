import { quote } from '../../../text/problem.ts';
import type { Findings } from '../../checks/findings.ts';
import { cellsOf, isNumeric, numbersIn, roughValue, type Row, withoutComment } from './cells.ts';
import type { Layout } from './layout.ts';

/** Empty cells, or a ruled line. */
const BLANK = /^[\s,;|"\0\cZ]*$|^[\s,;|:+]*[-=_*]{3}[-=_*\s,;|:+]*$/;
/** The label of a row of totals: not "total station". */
const TOTAL = /^\W*(grand |sub-?)?(total|sum|mean|average)s?\b(?! (?!of\b)\p{L})/iu;
/** What programs and people put in place of a number. */
const LOST = /^(#|[-+]?(nan|inf|infinity|n\/?a|null|none)$|[-?.]+$)/i;
const UNIT = /^\(?([cdkm]?m|in|ft|(milli|centi)?met(er|re)s?|inch(es)?|feet)\)?$/i;
/** With fewer, a corner of a box is too often the sum of the others. */
const LEAST_TO_SUM = 5;

/**
 * Picks x, y and z from a table's rows. A row that is not a point is named with its line, unless it is plainly no
 * attempt at one: a title, a heading, a footer or a true total.
 */
export class PointTable {
  private points = 0;
  private readonly sums = [0, 0, 0];
  /** Words below a point, which are a footer only if no other point follows. */
  private footer: Row | null = null;
  /** A lone number on top, as XYZ and PTS files give their count. */
  private countRow: Row | null = null;
  /** The latest point, if it equals the sum of those before it. */
  private suspectedTotal: Row | null = null;

  constructor(
    private readonly layout: Layout,
    private readonly findings: Findings,
  ) {}

  /** The row's x, y and z as they are written, or null if it holds no point. */
  read(row: Row): string[] | null {
    const { mark, columns, header } = this.layout;
    const text = withoutComment(row.text);
    if (BLANK.test(text) || row.text === header?.text) return null;
    const cells = cellsOf(text, mark);
    const picked = columns.map((column) => cells[column] ?? '');
    if (header && row.line < header.line) {
      if (numbersIn(picked) === 3)
        this.leaveOut(row, 'is above the header', 'If it is a point, move it down.');
    } else if (TOTAL.test(text)) {
      if (!this.addsUp(picked)) this.leaveOut(row, 'is taken for a total', 'If it is a point, rename it.');
    } else if (numbersIn(picked) < 2) {
      this.passOver(row, cells, picked);
    } else {
      this.checkPoint(row, cells, picked);
      this.count(row, picked);
      return picked;
    }
    return null;
  }

  finish(): void {
    const { countRow, suspectedTotal, points } = this;
    if (countRow && parseInt(countRow.text) !== points)
      this.warn(countRow, `seems to count the points, but there are ${points}. Is the list whole?`);
    if (suspectedTotal)
      this.warn(
        suspectedTotal,
        'is read as a point, but is the sum of the others. If it is a total, delete it.',
      );
  }

  private checkPoint(row: Row, cells: readonly string[], picked: readonly string[]): void {
    const { header, usual } = this.layout;
    const refuse = (fault: string): never =>
      this.findings.refuse(row.line, `${quote(row.text.trim())} ${fault}`);
    const wrong = picked.findIndex((cell) => !isNumeric(cell));
    if (wrong >= 0) refuse(`has no plain number for ${'xyz'[wrong]}. Give each point its x, y and z.`);
    const surplus = numbersIn(cells) - numbersIn(usual);
    const shifted =
      'does not have the columns of the other rows. If commas mark decimals, put ; between columns.';
    if (header ? numbersIn(cells.slice(header.width)) > 0 : surplus !== 0) refuse(shifted);
    // A cell too many or too few moves the rest into their neighbours' columns.
    if (surplus * (cells.length - usual.length) > 0)
      this.warn(row, `is read as ${picked.join(' ')}, but ${shifted}`);
  }

  private count(row: Row, picked: readonly string[]): void {
    if (this.footer) this.leaveOut(this.footer);
    this.footer = null;
    const values = picked.map((cell) => roughValue(cell));
    const isSum = values.some(Boolean) && values.every((value, axis) => isNear(value, this.sums[axis]));
    this.suspectedTotal = isSum && this.points >= LEAST_TO_SUM ? row : null;
    for (const [axis, value] of values.entries()) this.sums[axis] += value;
    this.points++;
  }

  private addsUp(picked: readonly string[]): boolean {
    const fits = (divisor: number): boolean =>
      picked.every((cell, axis) => !isNumeric(cell) || isNear(roughValue(cell), this.sums[axis] / divisor));
    return this.points > 0 && (fits(1) || fits(this.points));
  }

  private passOver(row: Row, cells: readonly string[], picked: readonly string[]): void {
    const isOnTop = this.points === 0;
    if (isOnTop && /^\s*\d+[\s,;]*$/.test(row.text) && !this.countRow && !this.layout.header)
      this.countRow = row;
    else if (isOnTop && numbersIn(cells) === 0 && this.isHeading(picked)) return;
    else if (this.isLikeAPoint(cells, picked)) this.leaveOut(row);
    else if (!isOnTop) this.footer ??= row;
  }

  /** Units, or names for the columns where no header gave them. */
  private isHeading(picked: readonly string[]): boolean {
    if (picked.every((cell) => UNIT.test(cell))) return true;
    const names = new Set(picked.filter((cell) => /^\p{L}/u.test(cell) && !LOST.test(cell)));
    return !this.layout.header && names.size === 3;
  }

  private isLikeAPoint(cells: readonly string[], picked: readonly string[]): boolean {
    const { usual, header, mark } = this.layout;
    const filled = picked.filter(Boolean);
    // Where blanks divide the columns, any sentence with a number in it has one under x, y or z.
    if (numbersIn(cells) >= 3 || (typeof mark === 'string' && numbersIn(picked) > 0)) return true;
    const isAsWide = cells.length === usual.length;
    if (filled.length === 0) return isAsWide && (header !== null || this.points > 0);
    return (
      (isAsWide && filled.length === 3) || filled.every((cell) => LOST.test(cell) || /^\W*\d\S*$/.test(cell))
    );
  }

  private leaveOut(
    row: Row,
    why = 'has no plain x, y and z',
    advice = 'Correct it, or put # before it.',
  ): void {
    this.warn(row, `${why}, so it is left out. ${advice}`);
  }

  private warn({ line, text }: Row, fault: string): void {
    this.findings.warn('doubtful rows', line, () => `${quote(text.trim())} ${fault}`);
  }
}

/** A total is often rounded to two decimals. */
function isNear(written: number, exact: number): boolean {
  return Math.abs(written - exact) <= Math.min(0.006, 0.01 * Math.abs(exact)) + 1e-9 * (1 + Math.abs(exact));
}
