import { App } from './ui/app.ts';
import { DEFAULT_SCENE, isServingFile, loadBundled, loadServed, onServedChange } from './ui/first-scene.ts';
import { FlatApplet } from './ui/flat-applet.ts';
import { Notices } from './ui/notices.ts';
import { loadApplet } from './ui/load-applet.ts';
import { createRoot } from './ui/root.ts';

const query = new URLSearchParams(location.search);
const root = document.getElementById('app') as HTMLElement;
let app: App | undefined;

async function start(): Promise<void> {
  const name = query.get('scene');
  const served = name === null && isServingFile();
  if (served) await onServedChange(reloadServed);
  let failure: unknown;
  const scene = await (served ? loadServed() : loadBundled(name ?? DEFAULT_SCENE)).catch((error: unknown) => {
    failure = error;
    return loadBundled(DEFAULT_SCENE);
  });
  app = new App(root, scene, query.has('paused'));
  const { session } = app;
  const showTitle = (): void => void (document.title = `${session.scene.title} · Facetworld`);
  session.on('world', showTitle);
  showTitle();
  if (failure) app.notices.showError('scene', 'That scene could not be opened', failure);
}

async function reloadServed(): Promise<void> {
  await ready;
  try {
    app?.session.reload(await loadServed());
  } catch (error) {
    app?.notices.showError('scene', 'The saved file has a mistake', error);
  }
}

async function startApplet(name: string): Promise<void> {
  try {
    const runner = (await loadApplet(name))(Object.fromEntries(query));
    document.title = `${runner.title} · Facetworld`;
    new FlatApplet(root, runner).focus();
  } catch (error) {
    const notices = new Notices();
    createRoot(root, notices.element);
    notices.showError('applet', 'That applet could not be opened', error);
  }
}

const applet = query.get('applet');
const ready = applet === null ? start() : startApplet(applet);

Object.assign(window, {
  facetworld: {
    ready,
    get world() {
      return app?.session.world;
    },
    step: (count = 1) => app?.step(count),
    report: () => app?.player.report(),
    /** For tests and debugging. It may change in any release. */
    get internals() {
      return app;
    },
  },
});
