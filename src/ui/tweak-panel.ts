import GUI from 'lil-gui';
import type { Path } from '../scene/path.ts';
import type { Parameter } from '../world/parameter.ts';
import { GROUND_PARAMETERS, WORLD_PARAMETERS } from '../world/rules.ts';
import type { Session } from './session.ts';

interface Player {
  paused: boolean;
  restart(): void;
  set(path: Path, value: unknown): void;
}

/** The GUI panel: gravity, and each class's lifetime and bounciness. */
export function createTweakPanel(container: HTMLElement, { world }: Session, player: Player): GUI {
  const gui = new GUI({ container, title: 'Tweak' });
  gui.add(player, 'paused').name('Paused');
  gui.add(player, 'restart').name('Restart');

  const addNumber = (folder: GUI, path: Path, parameter: Parameter, initial: unknown): void => {
    if (parameter.type !== 'number') return;
    const [low, high] = parameter.usual ?? parameter.range;
    const state = { value: Number(initial ?? high / 2), isNull: initial === null };
    const apply = (): void => {
      slider.disable(state.isNull);
      player.set(path, state.isNull ? null : state.value);
    };
    const slider = folder.add(state, 'value', low, Math.max(high, state.value), 0.01).disable(state.isNull);
    slider.name(`${path.at(-1)}${parameter.unit ? ` (${parameter.unit})` : ''}`).onChange(apply);
    slider.domElement.title = parameter.help;
    if (parameter.nullMeans) folder.add(state, 'isNull').name(parameter.nullMeans).onChange(apply);
  };

  addNumber(gui.addFolder('World'), ['world', 'gravity'], WORLD_PARAMETERS.gravity, world.gravity);
  if (world.ground) {
    const path = ['world', 'ground', 'bounciness'];
    addNumber(gui.addFolder('Ground'), path, GROUND_PARAMETERS.bounciness, world.ground.bounciness);
  }
  for (const { name, parameters, values } of new Set(world.objects.map((object) => object.objectClass))) {
    const folder = gui.addFolder(name);
    for (const key of ['lifetime', 'bounciness'])
      addNumber(folder, ['classes', name, key], parameters[key], values[key]);
  }
  if (container.clientWidth < 700) gui.close();
  return gui;
}
