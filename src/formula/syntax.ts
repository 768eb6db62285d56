// jsep reads JavaScript's expressions. This subclass makes the few changes that a formula needs, and leaves jsep's own
// tables alone, since other code in the page may share them.

import jsep from 'jsep';

/** jsep's types leave out its class. */
declare class Base {
  constructor(text: string);
  index: number;
  readonly char: string;
  throwError(message: string): never;
  gobbleSpaces(): void;
  gobbleToken(): jsep.Expression | false;
  gobbleExpression(): jsep.Expression | false;
  gobbleGroup(): jsep.Expression | false;
  gobbleArguments(end: number): jsep.Expression[];
}

class FormulaParser extends (Reflect.get(jsep, 'Jsep') as typeof Base) {
  /** A sign reads its operand by this too, so -2^2 is -(2^2); and 2^3^2 is 2^(3^2). */
  override gobbleToken(): jsep.Expression | false {
    const left = super.gobbleToken();
    if (!left || !this.takes('^')) return left;
    return { type: 'BinaryExpression', operator: '^', left, right: this.gobbleToken() || this.stop() };
  }

  // jsep lets commas and spaces stand for each other, and so would read max(1 2) and (1, 2).

  override gobbleGroup(): jsep.Expression {
    this.index++;
    const inner = this.gobbleExpression();
    return inner && this.takes(')') ? inner : this.stop();
  }

  override gobbleArguments(end: number): jsep.Expression[] {
    const closing = String.fromCharCode(end);
    const parts: jsep.Expression[] = [];
    if (this.takes(closing)) return parts;
    do parts.push(this.gobbleExpression() || this.stop());
    while (this.takes(','));
    return this.takes(closing) ? parts : this.stop();
  }

  whole(): jsep.Expression {
    const expression = this.gobbleExpression();
    return expression && this.char === '' ? expression : this.stop();
  }

  private takes(char: string): boolean {
    this.gobbleSpaces();
    if (this.char !== char) return false;
    this.index++;
    return true;
  }

  private stop(): never {
    return this.throwError('Unexpected');
  }
}

/** The expression, or else the place in the text at which reading stopped. */
export function readSyntax(text: string): jsep.CoreExpression | number {
  const parser = new FormulaParser(text);
  try {
    return parser.whole() as jsep.CoreExpression;
  } catch (error) {
    if (!(error instanceof Error && 'description' in error)) throw error;
    return parser.index;
  }
}
