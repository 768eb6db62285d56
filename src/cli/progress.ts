const QUIET_MS = 300;
const QUIET_IN_LOGS_MS = 5000;

/** A line that shows how far long work has got. Away from a terminal it is silent, unless `isLogged`. */
export class Progress {
  private shownAt = performance.now();

  constructor(
    private readonly label: string,
    private readonly isLogged = false,
  ) {}

  show(fraction: number): void {
    const { isTTY } = process.stderr;
    if (!(isTTY || this.isLogged) || performance.now() - this.shownAt < (isTTY ? QUIET_MS : QUIET_IN_LOGS_MS))
      return;
    this.shownAt = performance.now();
    const line = `${this.label} ${Math.floor(fraction * 100)}%`;
    process.stderr.write(isTTY ? `\r${line}\x1b[K` : `${line}\n`);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}
