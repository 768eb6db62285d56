export interface Change {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

/** A number, and where it stands in the text. */
interface Word {
  readonly from: number;
  readonly to: number;
  readonly value: number;
}

/** The changes must be in order. */
export function applyChanges(text: string, changes: readonly Change[]): string {
  const pieces = changes.map(
    ({ from, insert }, index) => text.slice(changes[index - 1]?.to ?? 0, from) + insert,
  );
  return pieces.join('') + text.slice(changes.at(-1)?.to ?? 0);
}

/** Rounds to the place of the `digits`th digit of `size`. */
export function roundTo(value: number, size: number, digits: number): number {
  const place = Math.floor(Math.log10(size)) - digits + 1;
  return Number(`${BigInt(Math.round(value / 10 ** place))}e${place}`);
}

/** Finds given numbers in a text of any format, past its comments. */
export class Numbers {
  private readonly lineStarts = [0];
  private readonly pattern: RegExp;

  constructor(
    private readonly text: string,
    private readonly point: '.' | ',',
  ) {
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.lineStarts.push(at + 1);
    const number = String.raw`[-+]?(?:\d+(?:[${point}]\d*)?|[${point}]\d+)(?:e[-+]?\d+)?`;
    this.pattern = new RegExp(String.raw`(?:#|//).*|(?<![\w.])(${number})`, 'gi');
  }

  /** The first run of these values that starts on the line, or none. It may go on over later lines. */
  find(line: number, values: readonly number[]): Word[] {
    const lineEnd = this.lineStarts[line] ?? Infinity;
    const words: Word[] = [];
    for (const word of this.wordsFrom(this.lineStarts[line - 1])) {
      const start = words.push(word) - values.length;
      if (start < 0) continue;
      if (words[start].from >= lineEnd) break;
      if (values.every((value, index) => value === words[start + index].value)) return words.slice(start);
    }
    return [];
  }

  restOfLine(from: number): Word[] {
    const lineEnd = this.text.indexOf('\n', from);
    const words: Word[] = [];
    for (const word of this.wordsFrom(from)) {
      if (lineEnd >= 0 && word.from > lineEnd) break;
      words.push(word);
    }
    return words;
  }

  /** Leaves alone each word that has its value already. */
  replace(words: readonly Word[], values: readonly number[]): Change[] {
    return words.flatMap(({ from, to, value }, index) =>
      value === values[index] ? [] : { from, to, insert: String(values[index]).replace('.', this.point) },
    );
  }

  private *wordsFrom(start: number): Generator<Word> {
    const { pattern, text } = this;
    pattern.lastIndex = start;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      if (match[1])
        yield { from: match.index, to: pattern.lastIndex, value: Number(match[1].replace(',', '.')) };
    }
  }
}
