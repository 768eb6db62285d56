// Searches off the page's thread. Between slices it returns to its event loop, where it hears new orders.

import type { Board, Code } from './rules/board.ts';
import { Solver, type Progress } from './rules/solver.ts';

/** The search that is wanted now, or null to rest. The same `id` again goes on from where it was. */
export type Order = { readonly id: number; readonly board: Board } | null;
export type Report = { readonly id: number } & IteratorResult<Progress, Code[]>;

const solver = new Solver();
let job: { readonly id: number; readonly slices: Generator<Progress, Code[]> } | null = null;
let wanted = false;
let scheduled = false;

// A message to itself comes back at once, where a timer would wait 4 ms.
const { port1, port2 } = new MessageChannel();

function schedule(): void {
  if (!wanted || scheduled) return;
  scheduled = true;
  port2.postMessage(null);
}

port1.onmessage = (): void => {
  scheduled = false;
  if (!wanted || !job) return;
  const report: Report = { id: job.id, ...job.slices.next() };
  postMessage(report);
  if (report.done) job = null;
  schedule();
};

self.onmessage = ({ data: order }: MessageEvent<Order>): void => {
  wanted = order !== null;
  if (order && order.id !== job?.id) job = { id: order.id, slices: solver.solve(order.board) };
  schedule();
};
