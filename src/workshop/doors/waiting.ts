import { element } from '../../ui/element.ts';
import type { Notices } from '../../ui/notices.ts';
import type { Workbench } from '../workbench.ts';

export async function whileWaiting<Result>(
  notices: Notices,
  heading: string,
  work: Promise<Result>,
): Promise<Result> {
  notices.show(heading, 'lasting', heading);
  try {
    return await work;
  } finally {
    notices.clear(heading);
  }
}

/** A button for a notice. */
export function actionButton({ commands }: Workbench, label: string, run: () => unknown): HTMLElement {
  const onclick = (): void => void commands.run({ label, group: 'Scene', run });
  return element('button', { className: 'tool notice-action', onclick }, label);
}
