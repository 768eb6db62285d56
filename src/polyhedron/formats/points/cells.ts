// From a table's text to its rows, and from a row to its cells.

/** What divides the columns. */
export type Mark = string | RegExp;

export interface Row {
  readonly line: number;
  readonly text: string;
}

/** A comma comes last, since it may mark decimals. */
export const MARKS: readonly Mark[] = ['\t', ';', '|', /\s+/, ','];
/** In characters. Lines are joined into one row only up to this. */
const LONGEST_ROW = 2000;
const NUMERIC = /^[-+]?[.,]?\d([\d.,]*\d)?\.?(e[-+]?\d+)?$/i;
/** Not a spreadsheet's #DIV/0!, #N/A or ####, which stands for a lost number. */
const COMMENT = /(^|\s)(#(?![¡¿]?[\p{Lu}/0]+[!?]|N\/?[ADV]\b|#+[,;\t] ?(#|-?\d))|\/\/).*/u;
/** Thousands that cannot be anything else: marked by blanks, or by the mark that the decimals do not use. */
const GROUPED =
  /^[-+]?[1-9]\d{0,2}(?:(,)\d{3}(?:,\d{3})*\.\d+|(\.)\d{3}(?:\.\d{3})*,\d+|([ '])\d{3}(?:\3\d{3})*(?:[.,]\d+)?)$/;

/** The rows that are not empty, one at a time: a list of millions is never held twice. */
export function* rowsOf(text: string): Generator<Row> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const row = text.slice(start, endOfRow(text, start));
    start += row.length + 1;
    if (row === '') continue;
    const lines = row.includes('\n') ? row.split('\n') : null;
    yield { line, text: lines?.join(' ') ?? row };
    if (lines) line += lines.length - 1;
  }
}

/** A spreadsheet puts a cell with line breaks in quotes. Quotes that would swallow a point are only strays. */
function endOfRow(text: string, start: number): number {
  const lineEnd = (from: number): number => text.indexOf('\n', from) + 1 || text.length + 1;
  let end = lineEnd(start) - 1;
  while (end - start < LONGEST_ROW && endsInOpenQuote(text.slice(start, end))) {
    const close = text.indexOf('"', end);
    if (close < 0 || text.slice(end, close).split('\n').some(markOf)) break;
    end = lineEnd(close) - 1;
  }
  return end;
}

function endsInOpenQuote(row: string): boolean {
  return row.includes('"') && /(^|[,;\t])"[^"]+$/.test(row) && row.split('"').length % 2 === 0;
}

/** A comment fills its line or follows a point. Any other # is part of a label, as in "peg #4,1,2,3". */
export function withoutComment(text: string): string {
  const cut = text.replace(COMMENT, '');
  return cut === text || cut.trim() === '' || markOf(cut) ? cut : text;
}

/** The first mark that cuts three numbers out of the row. */
export function markOf(text: string): Mark | undefined {
  return MARKS.find(
    (mark) => (typeof mark !== 'string' || text.includes(mark)) && numbersIn(split(text, mark)) >= 3,
  );
}

/** Split as the table is, unless the row is plainly set out another way. */
export function cellsOf(text: string, tableMark: Mark): string[] {
  const cells = split(text, tableMark);
  // Blanks also cut a number off the end of "1, 2, 3".
  const ownMark = numbersIn(cells) < (typeof tableMark === 'string' ? 1 : 3) && markOf(text);
  return ownMark ? split(text, ownMark) : cells;
}

export function split(text: string, mark: Mark): string[] {
  // Within quotes a mark is only text, so each quoted cell is set aside while the row is cut up.
  const quoted: string[] = [];
  const row = text.replace(/"([^"]*)"/g, (_, cell: string) => `"${quoted.push(cell) - 1}"`);
  return (typeof mark === 'string' ? row : row.trim())
    .split(mark)
    .map((cell) => cell.replace(/"(\d+)"|[[\]{}]/g, (_, index: number) => quoted[index] ?? '').trim())
    .map(ungrouped);
}

function ungrouped(cell: string): string {
  const mark = GROUPED.exec(cell)?.slice(1).join('');
  return mark ? cell.replaceAll(mark, '') : cell;
}

export function isNumeric(cell = ''): boolean {
  return NUMERIC.test(cell);
}

export function numbersIn(cells: readonly string[]): number {
  return cells.filter((cell) => isNumeric(cell)).length;
}

/** Good enough to judge a column by. Coordinates go through the scanner, which knows the whole file's commas. */
export function roughValue(cell = ''): number {
  return isNumeric(cell) ? Number(cell.replace(',', '.')) : NaN;
}
