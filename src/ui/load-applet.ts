import { Applet } from '../applet/applet.ts';
import { pageHost, type Host } from '../applet/host.ts';
import { Runner } from '../applet/runner.ts';
import { label, type Widget } from '../applet/widgets.ts';
import { appletLoaders } from '../games/catalogue.ts';
import { appletFacts, type AppletFacts } from '../objects/applet-names.ts';
import { quote, refuse } from '../text/problem.ts';
import { didYouMean } from '../text/suggest.ts';

/** Fetches an applet's code. Resolves to a function that makes it, initialised but not yet started. */
export async function loadApplet(name: string): Promise<(params: Host['params']) => Runner> {
  const [facts, load] = [appletFacts.get(name), appletLoaders.get(name)];
  if (!facts || !load)
    refuse('?applet', null, `there is no applet ${quote(name)}. ${didYouMean(name, appletFacts.keys())}`);
  const create = await load().then(
    (Type) => (): Applet => new Type(),
    (cause: unknown) => (): never => {
      throw new Error('Its code could not be fetched. Check the connection, and reload the page.', { cause });
    },
  );
  return (params) => new Runner(facts, create, pageHost(name, params));
}

/** Stands in for an applet while its code is on the way. */
export function loadingNotice(facts: AppletFacts): Runner {
  class Loading extends Applet {
    override widgets(): Widget[] {
      return [label(`Loading ${facts.title}…`, [0, 0, ...facts.size], { size: 24 })];
    }
  }
  return new Runner(facts, () => new Loading(), pageHost('', {}));
}
