import type { Code } from './board.ts';

interface Link {
  readonly code: Code;
  readonly previous: Link | null;
  next: Link | null;
}

/** A doubly linked list: moves join at the rear, are printed from the front, and are retraced from the rear. */
export class MoveList {
  length = 0;
  private front: Link | null = null;
  private rear: Link | null = null;

  add(code: Code): void {
    const link: Link = { code, previous: this.rear, next: null };
    if (this.rear) this.rear.next = link;
    else this.front = link;
    this.rear = link;
    this.length++;
  }

  takeLast(): Code | undefined {
    if (!this.rear) return undefined;
    const { code, previous } = this.rear;
    if (previous) previous.next = null;
    else this.front = null;
    this.rear = previous;
    this.length--;
    return code;
  }

  *[Symbol.iterator](): Generator<Code, void> {
    for (let link = this.front; link; link = link.next) yield link.code;
  }
}
