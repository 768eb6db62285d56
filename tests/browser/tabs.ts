// A new tab costs three times as much as a page loaded in a used one, so tabs are emptied and lent again.

import { launchChromium } from '../../scripts/chromium.js';

/** What these do to a tab cannot be undone, or not simply. */
const LASTING = {
  page: [
    'addInitScript',
    'exposeBinding',
    'exposeFunction',
    'route',
    'routeWebSocket',
    'setDefaultTimeout',
    'setExtraHTTPHeaders',
  ],
  context: [
    'addCookies',
    'addInitScript',
    'newCDPSession',
    'newPage',
    'route',
    'routeWebSocket',
    'setOffline',
  ],
  clock: ['install', 'fastForward', 'pauseAt', 'runFor', 'setFixedTime', 'setSystemTime'],
  keyboard: ['down'],
};

const browsers = new Map();
const idle = [];

// Vitest ends a worker by a signal. On an exit, Playwright ends the browsers and removes their profiles.
process.once('SIGTERM', () => process.exit());

/** A tab in a context of its own, with empty storage and no history. */
export async function borrowTab(flags, { viewport, reducedMotion, permissions = [], ...fixed }) {
  const kind = JSON.stringify([flags, Object.entries(fixed).sort()]);
  const index = idle.findIndex((tab) => tab.kind === kind);
  const tab = index < 0 ? await newTab(kind, flags, { viewport, ...fixed }) : idle.splice(index, 1)[0];
  tab.errors.length = 0;
  await Promise.all([
    tab.page.setViewportSize(viewport),
    tab.page.emulateMedia({ media: null, colorScheme: 'light', forcedColors: null, reducedMotion }),
    permissions.length > 0 && tab.context.grantPermissions(permissions),
  ]);
  return tab;
}

export async function returnTab(tab, hasPassed) {
  const { context, page } = tab;
  const isReusable =
    hasPassed &&
    !tab.isSpoilt &&
    context.pages().length === 1 &&
    tab.listeners === listenersOf(tab) &&
    tab.origins.size === 1 &&
    tab.origins.has(new URL(page.url()).origin) &&
    page.url().startsWith('http');
  if (!isReusable) return context.close();
  await empty(tab);
  idle.push(tab);
}

async function newTab(kind, flags, { webgl, ...options }) {
  if (!browsers.has(`${flags}`)) browsers.set(`${flags}`, launchChromium(flags));
  const context = await (await browsers.get(`${flags}`)).newContext(options);
  if (!webgl) await context.addInitScript(withholdWebGl);
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  const tab = { kind, context, page, devTools, errors: [], origins: new Set(), isSpoilt: false };
  page.on('console', (message) => message.type() === 'error' && tab.errors.push(message.text()));
  page.on('pageerror', (error) => tab.errors.push(error.stack));
  page.on(
    'framenavigated',
    (frame) => /^(about:|$)/.test(frame.url()) || tab.origins.add(new URL(frame.url()).origin),
  );
  tab.listeners = listenersOf(tab);
  for (const [name, owner] of Object.entries({ page, context, clock: page.clock, keyboard: page.keyboard })) {
    for (const method of LASTING[name]) {
      const original = owner[method].bind(owner);
      owner[method] = (...args) => {
        tab.isSpoilt = true;
        return original(...args);
      };
    }
  }
  return tab;
}

function listenersOf({ page, context }) {
  return JSON.stringify(
    [page, context].map((each) =>
      each
        .eventNames()
        .map((name) => [name, each.listenerCount(name)])
        .filter(([, count]) => count > 0),
    ),
  );
}

async function empty({ context, page, devTools, origins }) {
  // Only the page can reach its session storage, and it may write there once more as it leaves.
  await page.evaluate(() => {
    sessionStorage.clear();
    Storage.prototype.setItem = () => {};
    window.name = '';
  });
  await page.goto('about:blank');
  const [origin] = origins;
  origins.clear();
  await Promise.all([
    devTools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' }),
    devTools.send('Page.resetNavigationHistory'),
    context.clearPermissions(),
    page.mouse.up(),
    page.mouse.move(0, 0),
  ]);
}

/** Runs in the page. It also dismisses the notice of this, which would be in the pointer's way. */
function withholdWebGl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, ...options) {
    if (type !== 'webgl2') return getContext.call(this, type, ...options);
    queueMicrotask(() => {
      for (const notice of document.querySelectorAll('.notice'))
        if (notice.textContent.includes('no WebGL')) notice.querySelector('.dismiss').click();
    });
    return null;
  };
}
