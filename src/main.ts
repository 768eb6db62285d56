import type { App } from './ui/app.ts';
import { fillWindow } from './ui/files/whole-window.ts';
import { FlatApplet } from './ui/flat-applet.ts';
import { Notices } from './ui/notices.ts';
import { loadApplet } from './ui/load-applet.ts';
import { createRoot } from './ui/root.ts';

const query = new URLSearchParams(location.search);
const root = document.getElementById('app') as HTMLElement;
let app: App | undefined;

async function start(): Promise<void> {
  app = await fillWindow(root, query.has('paused'));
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
