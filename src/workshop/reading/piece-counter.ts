import type { PieceCount } from '../../polyhedron/pieces/count.ts';
import type { Packed } from './packed.ts';
// oxlint-disable-next-line import/default -- Vite supplies the default export.
import PiecesWorker from './pieces-worker.ts?worker&inline';

const PAUSE_MS = 250;

/** Splitting can take seconds, so it is done in a worker once the typing pauses. */
export class PieceCounter {
  private worker: Worker | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Takes the place of any count that is under way. It tells null if the worker fails. */
  count(solid: Packed, tell: (count: PieceCount | null) => void): void {
    this.stop();
    const finish = (count: PieceCount | null): void => {
      this.stop();
      tell(count);
    };
    this.timer = setTimeout(() => {
      this.worker = new PiecesWorker();
      this.worker.onmessage = ({ data }: MessageEvent<PieceCount>): void => finish(data);
      this.worker.onerror = (): void => finish(null);
      this.worker.postMessage(solid);
    }, PAUSE_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
  }
}
