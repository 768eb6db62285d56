import type { Findings } from '../../checks/findings.ts';
import { cellsOf, isNumeric, type Mark, markOf, MARKS, numbersIn, roughValue } from './cells.ts';
import { type Row, rowsOf, split, withoutComment } from './cells.ts';

/** How a table is set out. */
export interface Layout {
  readonly mark: Mark;
  /** Where x, y and z are. */
  readonly columns: readonly number[];
  /** A row like most of the others. */
  readonly usual: readonly string[];
  readonly header: Header | null;
}

interface Header extends Row {
  readonly columns: readonly number[];
  readonly width: number;
}

const LAST_HEADER_LINE = 50;
const ROWS_SAMPLED = 200;
const AXES = ['x', 'y', 'z'].map((axis) => ({
  alone: new RegExp(`^${axis}$`, 'i'),
  within: new RegExp(`(?<![a-z])${axis}(?![a-z]|\\s*[=:]\\s*-?\\d)`, 'i'),
}));

export function layoutOf(text: string, findings: Findings): Layout {
  const header = findHeader(text);
  const sample = sampleOf(text, header?.line ?? 0, findings);
  const { mark } = commonest(sample, (row) => row.mark);
  const rows = sample.map((row) => ({ line: row.line, cells: cellsOf(row.text, mark) }));
  const shapeOf = ({ cells }: (typeof rows)[number]): string =>
    [...cells.keys()].filter((column) => isNumeric(cells[column])).join();
  const { cells: usual, line } = commonest(rows, shapeOf);
  const alike = rows.map(({ cells }) => cells).filter((cells) => numbersIn(cells) === numbersIn(usual));
  return { mark, usual, header, columns: header?.columns ?? guessColumns(usual, alike, line, findings) };
}

/** The first rows below the header that have three numbers. */
function sampleOf(text: string, headerLine: number, findings: Findings): (Row & { mark: Mark })[] {
  const sample: (Row & { mark: Mark })[] = [];
  let firstWithDigit = 0;
  for (const { line, text: whole } of rowsOf(text)) {
    const row = line > headerLine ? withoutComment(whole) : '';
    if (!/\d/.test(row)) continue;
    firstWithDigit ||= line;
    const mark = markOf(row);
    if (mark && sample.push({ line, text: row, mark }) === ROWS_SAMPLED) break;
  }
  if (sample.length > 0) return sample;
  return findings.refuse(
    firstWithDigit || 1,
    'no row has three numbers. Give each point a row with its x, y and z.',
  );
}

/** The first item of the kind that most are of. */
function commonest<Item>(items: readonly Item[], kindOf: (item: Item) => unknown): Item {
  const kinds = items.map(kindOf);
  const counts = kinds.map((kind) => kinds.filter((other) => other === kind).length);
  return items[counts.indexOf(Math.max(...counts))];
}

function findHeader(text: string): Header | null {
  const rows: Row[] = [];
  for (const row of rowsOf(text)) if (rows.push(row) === 2 * LAST_HEADER_LINE) break;
  const numbers = rows.map((row) => {
    const mark = markOf(row.text);
    return mark && split(row.text, mark);
  });
  for (const [index, row] of rows.slice(0, LAST_HEADER_LINE).entries()) {
    const names = row.text.replace(/^\s*(#|\/\/)\s*/, '').replace(/ ?(\([^()]*\)|\[[^[\]]*\])/g, '');
    const below = numbers.slice(index + 1).filter((cells) => cells !== undefined && cells !== '');
    const isComment = /^\s*#/.test(row.text);
    for (const mark of MARKS) {
      const cells = split(names, mark);
      const columns = AXES.map(({ alone, within }) => {
        const named = cells.findIndex((cell) => alone.test(cell));
        return named >= 0 ? named : cells.findIndex((cell) => within.test(cell));
      });
      // Prose may name the axes too, but not above their numbers. The next row alone could be an odd one.
      const fits = (next: string[]): boolean =>
        columns.every((column) => isNumeric(next[column])) && (!isComment || cells.length === next.length);
      if (new Set(columns).size === 3 && below.slice(0, 2).some(fits))
        return { ...row, columns, width: cells.length };
    }
    const cells = numbers[index];
    if (!isComment && cells && numbersIn(cells) === cells.length) break;
  }
  return null;
}

/** The first three columns of numbers, past one that only counts the rows. Any doubt is a warning. */
function guessColumns(usual: string[], rows: string[][], line: number, findings: Findings): number[] {
  const columns = [...usual.keys()].filter((column) => isNumeric(usual[column]));
  const spare = columns.slice(3);
  if (spare.length === 0) return columns;
  const valuesIn = (column: number): number[] => rows.map((cells) => roughValue(cells[column]));
  const firsts = valuesIn(columns[0]);
  const mayBeIds = firsts.every(Number.isInteger);
  const isCounter = mayBeIds && firsts.every((value, row) => row === 0 || value > firsts[row - 1]);
  const areColorsOrNormals =
    spare.length >= 3 &&
    (spare.length % 3 === 0 || !mayBeIds) &&
    spare.flatMap(valuesIn).every((value) => value >= -1 && value <= 255);
  if (isCounter || !areColorsOrNormals) {
    const guess = isCounter
      ? 'the first column is taken for row numbers'
      : `the rows have ${columns.length} numbers, and the first three are taken for the point`;
    findings.warn('columns', line, () => `${guess}. A header with x, y and z settles it.`);
  }
  return isCounter ? columns.slice(1, 4) : columns.slice(0, 3);
}
