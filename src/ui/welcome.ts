import { Gamepad2, Orbit, PencilRuler, SlidersHorizontal, X, type IconNode } from 'lucide';
import { Object3D } from 'three';
import { siteStore } from '../applet/storage.ts';
import { icon } from './kit/commands.ts';
import { element } from './kit/element.ts';
import { DEFAULT_SCENE } from './files/first-scene.ts';
import type { Page } from './page.ts';

const SEEN_KEY = 'facetworld.welcomed';
/** How far "Look" swings the camera, in radians. */
const SWING = 0.45;

/** Four hints on the front door, each of which does what it says. They leave once all are used, or dismissed. */
export function addWelcome(page: Page, openWorkshop: () => unknown): void {
  const { session, slots, view } = page;
  let isOver = siteStore.get(SEEN_KEY) !== null;
  const show = (): void => void (strip.hidden = isOver || session.file.file !== `${DEFAULT_SCENE}.json`);
  const end = (): void => {
    isOver = true;
    show();
    siteStore.set(SEEN_KEY, '');
  };
  const hint = (picture: IconNode, name: string, how: string, run: () => unknown): HTMLElement => {
    const words = element('span', {}, name, ' ', element('small', {}, how));
    const button = element('button', { className: 'tool welcome-hint' }, icon(picture), words);
    button.onclick = () => {
      button.classList.add('used');
      if (!strip.querySelector('.welcome-hint:not(.used)')) end();
      void page.commands.run({ label: name, run });
    };
    return button;
  };
  const isTouch = matchMedia('(pointer: coarse)').matches;
  const press = isTouch ? 'Tap' : 'Click';
  const strip = element(
    'div',
    { className: 'welcome toolbar card', role: 'group', ariaLabel: 'Things to try' },
    hint(Orbit, 'Look', isTouch ? 'Drag or pinch' : 'Drag or scroll', () => swingCamera(page)),
    hint(Gamepad2, 'Play', `${press} a game`, () => view.panels.enter(session.world, 'tic-tac-toe')),
    hint(SlidersHorizontal, 'Tweak', 'Try the Moon', () => tryTheMoon(page)),
    hint(PencilRuler, 'Make', 'Your own solid', openWorkshop),
    element('button', { className: 'tool', ariaLabel: 'Dismiss the hints', onclick: end }, icon(X)),
  );
  session.on('world', show);
  show();
  slots.corner.append(strip);
}

/** To one side and then the other, so that the panels never show their backs. */
function swingCamera({ view: { rig } }: Page): void {
  const { target } = rig.orbit;
  const arm = rig.eye.position.clone().sub(target);
  arm.applyAxisAngle(Object3D.DEFAULT_UP, arm.x > 1 ? -2 * SWING : SWING);
  rig.glideTo(arm.add(target).toArray(), target.toArray());
}

/** Presses the panel's own controls, so that the visitor sees where they are. */
function tryTheMoon({ slots: { side } }: Page): void {
  const find = (title: string): HTMLElement | undefined =>
    [...side.querySelectorAll('button')].find(({ textContent }) => textContent === title);
  for (const folder of ['Tweak', 'World']) if (find(folder)?.ariaExpanded === 'false') find(folder)?.click();
  find('Moon')?.click();
}
