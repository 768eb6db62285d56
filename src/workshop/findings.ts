import { plural } from '../text/plural.ts';
import { FindingsView } from '../ui/text/findings.ts';
import type { Workbench } from './workbench.ts';

/** What the reader makes of the workbench's text. */
export function findingsOf(workbench: Workbench): FindingsView {
  const findings = new FindingsView(workbench.editor);
  workbench.on('busy', () => findings.say('busy', 'Checking…'));
  workbench.on('change', () => {
    const { isSound, problems } = workbench;
    if (!isSound) findings.say('error', 'Has a mistake');
    else if (problems.length > 0) findings.say('warning', plural(problems.length, 'warning'));
    else findings.say('sound', 'No faults');
    findings.show(problems);
  });
  return findings;
}
