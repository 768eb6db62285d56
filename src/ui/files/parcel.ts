import { loadScene } from '../../scene/load.ts';
import { isRecord } from '../../scene/path.ts';
import { savedText } from '../../scene/save.ts';
import type { Scene, SceneData } from '../../scene/scene.ts';
import { withSolverMark } from '../../scene/solver-mark.ts';
import { refuse } from '../../text/problem.ts';
import type { Page } from '../page.ts';
import { asFlatSide, type FlatSide } from '../view/flat-sides.ts';
import { rounded } from '../view/rounding.ts';
import { fileNameOf } from './scene-name.ts';

/** A scene file and a step in its run. Links hold these, so the shape is a promise. */
export interface Parcel {
  readonly name: string;
  readonly step: number;
  readonly text: string;
  /** The flat view that it was being looked at in. */
  readonly flat?: FlatSide;
}

export interface SceneAtStep {
  readonly scene: Scene;
  readonly step: number;
  readonly flat?: FlatSide;
}

/** The user's camera, rounded to a share of its reach that no eye can see. */
export function cameraOf({ view }: Page): SceneData['camera'] {
  const { eye, orbit } = view.rig;
  const size = (eye.position.distanceTo(orbit.target) || 1) / 10;
  return { position: rounded(eye.position, size), target: rounded(orbit.target, size) };
}

/** The page's scene with its history, as it is being looked at. */
export function presentParcel(page: Page): Parcel {
  const { scene, seeking, world } = page.session;
  return {
    name: fileNameOf(page.session),
    step: seeking ?? world.steps,
    text: savedText(withSolverMark(scene), cameraOf(page)),
    flat: page.view.rig.flat?.side,
  };
}

/** All that has been built, from its start and in the player's view. */
export function playersParcel(page: Page): Parcel {
  const { builtScene } = page.session;
  const scene: Scene = { ...builtScene, data: { ...builtScene.data, ui: 'player' } };
  return {
    name: fileNameOf(page.session),
    step: 0,
    text: savedText(scene, cameraOf(page)),
    flat: page.view.rig.flat?.side,
  };
}

/** `source` is what a message calls the place that it came from. */
export async function openParcel(source: string, parcel: unknown): Promise<SceneAtStep> {
  const { flat, name, step, text } = isRecord(parcel) ? parcel : ({} as Record<string, unknown>);
  const isStep = typeof step === 'number' && Number.isSafeInteger(step) && step >= 0;
  if (typeof name !== 'string' || typeof text !== 'string' || !isStep)
    refuse(source, null, 'it does not hold a scene. Open the scene from a file instead.');
  return { scene: await loadScene(text, { file: name }), step, flat: asFlatSide(flat) };
}
