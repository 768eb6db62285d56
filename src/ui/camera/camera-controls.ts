import { Focus, Footprints, House, LocateFixed } from 'lucide';
import type { Command } from '../kit/commands.ts';
import { toolbar } from '../kit/element.ts';
import type { Page } from '../page.ts';
import { rulerButton } from '../ruler/ruler-button.ts';
import { sceneView } from '../view/scene-view.ts';
import { flatViewMenu } from './flat-views.ts';
import { followSelection, frame } from './framing.ts';
import { watchFreeArea } from './free-area.ts';
import { HeldKeys } from './held-keys.ts';
import { TURN_RATE, Walk } from './walk.ts';

/** In pixels a second. */
const SLIDE_RATE = 500;

const STEERING: Readonly<Record<string, readonly string[]>> = {
  'Go forward or back': ['w', 's', 'ArrowUp', 'ArrowDown'],
  'Go left or right': ['a', 'd'],
  'Turn left or right': ['ArrowLeft', 'ArrowRight'],
  'Walk faster': ['Shift'],
};

/** The camera's toolbar and keys. */
export function addCameraControls(page: Page): void {
  const { commands, session, slots } = page;
  const { rig, stage } = page.view;
  const keys = new HeldKeys(page);
  const walk = new Walk(page, keys);
  followSelection(page);
  watchFreeArea(page);
  orbitByKeys(page, keys);

  const button = (command: Omit<Command, 'group'>): HTMLElement =>
    commands.button({ group: 'Camera', ...command });
  const modeSwitch = (mode: typeof rig.mode, start: () => unknown): Pick<Command, 'pressed' | 'run'> => ({
    pressed: () => rig.mode === mode,
    run: () => (rig.mode === mode ? (rig.mode = 'orbit') : start()),
  });
  const bar = toolbar(
    'Camera',
    button({
      label: "The scene's view",
      icon: House,
      keys: ['0'],
      run: () => rig.glideTo(...sceneView(session.data, stage.camera.aspect)),
    }),
    button({
      label: 'Frame the selection, or everything',
      icon: Focus,
      keys: ['f'],
      enabled: () => session.world.objects.length > 0,
      run: () => frame(page),
    }),
    button({
      label: 'Follow the selection',
      icon: LocateFixed,
      keys: ['Shift+f'],
      views: ['editor'],
      enabled: () => session.selected !== null || rig.mode === 'follow',
      ...modeSwitch('follow', () => (rig.mode = 'follow')),
    }),
    button({
      label: 'Walk',
      icon: Footprints,
      keys: ['e'],
      views: ['editor'],
      ...modeSwitch('walk', () => walk.start()),
    }),
    ...flatViewMenu(page),
    rulerButton(page),
  );
  for (const [label, held] of Object.entries(STEERING)) commands.add({ label, group: 'Camera', keys: held });
  slots.tools.append(bar);
}

/** When not walking, the same keys go round the target, and towards it. A flat view slides where it would go round. */
function orbitByKeys({ onFrame, view: { rig } }: Page, keys: HeldKeys): void {
  onFrame((seconds) => {
    const [round, nearer] = [Math.sign(keys.along('aside') + keys.along('turn')), keys.along('ahead')];
    if (!rig.orbit.enabled || (round === 0 && nearer === 0)) return false;
    if (!rig.flat) rig.orbit.rotateLeft(-round * TURN_RATE * seconds);
    else if (rig.orbit.enablePan) rig.orbit.pan(-round * SLIDE_RATE * seconds, 0);
    rig.orbit.dollyIn(Math.exp(-nearer * seconds));
    return true;
  });
}
