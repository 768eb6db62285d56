const QUIET_MS = 300;

/** A line that shows how far long work has got, on a terminal only. */
export class Progress {
  private shownAt = performance.now();

  constructor(private readonly label: string) {}

  show(fraction: number): void {
    if (!process.stderr.isTTY || performance.now() - this.shownAt < QUIET_MS) return;
    this.shownAt = performance.now();
    process.stderr.write(`\r${this.label} ${Math.floor(fraction * 100)}%\x1b[K`);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}
