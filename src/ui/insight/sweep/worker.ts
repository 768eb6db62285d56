// It is sent a job, and answers whether it can do it. Then it is sent values, and answers each with its outcome.

import { compileKernel } from '../../../physics/kernel.ts';
import { loadSplitter } from '../../../polyhedron/pieces/pieces.ts';
import { withVariables } from '../../../scene/formulas/vary.ts';
import { loadJointCodeFor } from '../../../scene/joints/loading.ts';
import { loadEnginesOf } from '../../../scene/load-engine.ts';
import { run, type Job } from './run.ts';

let job: Job;

async function prepare({ scene }: Job): Promise<boolean> {
  try {
    await Promise.all([
      compileKernel(),
      loadSplitter(),
      loadJointCodeFor(scene.data),
      loadEnginesOf(scene.data),
    ]);
    // This refuses a scene that names an applet which only the page has.
    withVariables(scene, {});
    return true;
  } catch {
    return false;
  }
}

addEventListener('message', async ({ data }: MessageEvent<Job | number>) => {
  if (typeof data !== 'number') return postMessage(await prepare((job = data)));
  const steps = run(job, data);
  let last = steps.next();
  while (!last.done) last = steps.next();
  postMessage(last.value);
});
