import type { Board } from './rules/board.ts';
import type { Order, Report } from './worker.ts';
// Inline, so that it also works from a library build and from a single HTML file.
// oxlint-disable-next-line import/default -- Vite supplies the default export.
import SearchWorker from './worker.ts?worker&inline';

/** The page's end of the worker. The worker starts on first use, and stays, since it holds the tables. */
export class BackgroundSearch {
  private worker: Worker | null = null;
  private order: Order = null;
  private searches = 0;

  constructor(
    private readonly onReport: (report: Report) => void,
    private readonly onFailure: () => void,
  ) {}

  begin(board: Board): void {
    this.order = { id: ++this.searches, board };
    this.worker ??= this.createWorker();
    this.resume();
  }

  pause(): void {
    this.worker?.postMessage(null);
  }

  resume(): void {
    this.worker?.postMessage(this.order);
  }

  cancel(): void {
    this.order = null;
    this.pause();
  }

  dispose(): void {
    this.order = null;
    this.worker?.terminate();
    this.worker = null;
  }

  private createWorker(): Worker {
    const worker = new SearchWorker();
    worker.onmessage = ({ data: report }: MessageEvent<Report>): void => {
      // It may have been on its way when its search was cancelled.
      if (report.id !== this.order?.id) return;
      if (report.done) this.order = null;
      this.onReport(report);
    };
    worker.onerror = (): void => {
      this.dispose();
      this.onFailure();
    };
    return worker;
  }
}
