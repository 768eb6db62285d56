// Finds Chrome or Chromium for the tests and benchmarks, and installs one if there is none.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

// The headless shell has no window frame to keep up, and so needs a third less time.
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

// Chromium reads only the last such list, so this repeats those of Playwright's that bear on our pages.
const FEATURES_OFF = [
  // Each window would load these as two pages of its own, which costs more than our page does.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // These make each navigation dearer.
  'RenderDocument',
  'SpareRendererForSitePerProcess',
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

const FLAGS = [
  // Software WebGL, for machines with no GPU.
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  // Laying the page's layers over each other is quicker without the pretend GPU.
  '--disable-gpu-compositing',
  `--disable-features=${FEATURES_OFF}`,
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function findChromium() {
  const { CHROME_PATH, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROME_PATH) {
    if (existsSync(CHROME_PATH)) return CHROME_PATH;
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, but there is no such file. Correct it or unset it.`);
  }
  return [
    ...COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA]
      .filter(Boolean)
      .map((folder) => join(folder, 'Google/Chrome/Application/chrome.exe')),
    chromium.executablePath(),
  ].find(existsSync);
}

function succeeds(command, args, timeout) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { stdio: 'inherit', env, timeout }).status === 0;
}

/** Uses apt only where that needs no password: as root, or with passwordless sudo. */
function installWithApt() {
  const asRoot = process.getuid?.() === 0 ? ['env'] : ['sudo', '-n'];
  const apt = (...args) => succeeds(asRoot[0], [...asRoot.slice(1), 'apt-get', '-qq', ...args]);
  return (
    existsSync('/etc/debian_version') && apt('update') && apt('install', '-y', 'chromium-headless-shell')
  );
}

export function ensureChromium() {
  if (!findChromium()) {
    console.error("No Chrome or Chromium was found, so Playwright's is being installed.");
    const installer = join(import.meta.dirname, '../node_modules/playwright-core/cli.js');
    if (!succeeds(process.execPath, [installer, 'install', '--no-shell', 'chromium'], 300_000)) {
      console.error("That download failed, so Debian's chromium is being installed.");
      installWithApt();
    }
  }
  const path = findChromium();
  if (!path)
    throw new Error('No browser could be installed. Install Chrome or Chromium, or set CHROME_PATH.');
  return path;
}

export function launchChromium(extraFlags = []) {
  return chromium.launch({ executablePath: ensureChromium(), args: [...FLAGS, ...extraFlags] });
}
