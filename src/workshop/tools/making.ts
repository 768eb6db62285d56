import type { Made } from '../../polyhedron/make/make.ts';
import type { Polyhedron } from '../../polyhedron/polyhedron.ts';
import { InputError } from '../../text/problem.ts';
import { element } from '../../ui/kit/element.ts';
import type { Notices } from '../../ui/kit/notices.ts';
import type { Order, Report } from './making-worker.ts';
// oxlint-disable-next-line import/default -- Vite supplies the default export.
import MakingWorker from './making-worker.ts?worker&inline';

let cancelLast: (() => void) | undefined;

/**
 * Runs `make` off the page's thread, with progress and a Cancel button among the notices. Gives null if it is
 * cancelled or overtaken by another call.
 */
export function makeInWorker(
  recipe: string,
  seed: Polyhedron | null | undefined,
  notices: Notices,
): Promise<Made | null> {
  cancelLast?.();
  return new Promise((resolve, reject) => {
    const worker = new MakingWorker();
    const finish = (made: Made | null): void => {
      worker.onmessage = null;
      worker.terminate();
      cancelLast = undefined;
      notices.clear('make');
      resolve(made);
    };
    const fail = (error: Error): void => {
      reject(error);
      finish(null);
    };
    const progress = element('progress', { ariaLabel: 'Progress' });
    cancelLast = () => finish(null);
    const cancel = element('button', { className: 'tool notice-action', onclick: cancelLast }, 'Cancel');
    notices.show(
      'make',
      'lasting',
      `Making ${recipe}…`,
      element('span', { className: 'making' }, progress, cancel),
    );
    worker.onerror = ({ message }) => fail(new Error(message || 'The browser could not start a worker.'));
    worker.onmessage = ({ data: report }: MessageEvent<Report>) => {
      if ('share' in report) progress.value = report.share;
      else if ('problems' in report) fail(new InputError(report.problems));
      else finish(report);
    };
    worker.postMessage({ recipe, seed: seed ?? undefined } satisfies Order);
  });
}
