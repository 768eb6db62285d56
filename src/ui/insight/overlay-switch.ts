import { Object3D } from 'three';
import type { Overlay, Sight } from '../../render/overlays/overlay.ts';
import type { Page } from '../page.ts';

export type MakeOverlay = (parent: Object3D, sight: Sight) => Overlay;

function sightOf({ session, player, view: { stage } }: Page): Sight {
  const pose = new Object3D();
  return {
    get world() {
      return session.world;
    },
    get selected() {
      return session.selected;
    },
    eye: stage.camera.position,
    poseOf(object): Object3D {
      stage.poseOf(object, player.blend, pose);
      return pose;
    },
  };
}

/** Keeps an overlay in step with the page. Returns the function that turns it on and off. */
export function overlaySwitch(page: Page, make: MakeOverlay): (on: boolean) => void {
  const { session, view, signal } = page;
  const sight = sightOf(page);
  let overlay: Overlay | null = null;
  const turn = (on: boolean): void => {
    for (const strokes of overlay?.strokes ?? []) strokes.dispose();
    overlay?.dispose?.();
    overlay = on ? make(view.stage.scene, sight) : null;
  };
  session.on('world', () => turn(overlay !== null));
  session.on('step', () => overlay?.record?.(sight));
  session.on('jump', () => overlay?.cutBack?.(session.world.steps));
  page.onFrame(() => {
    if (!overlay) return;
    overlay.draw(sight);
    for (const strokes of overlay.strokes) strokes.flush();
  });
  signal.addEventListener('abort', () => turn(false));
  return turn;
}
