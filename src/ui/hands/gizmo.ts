import { Object3D, Vector3 } from 'three';
import { TransformControls, type TransformControlsMode } from 'three/addons/controls/TransformControls.js';
import { describe } from '../../scene/entries.ts';
import type { ObjectData } from '../../scene/scene.ts';
import type { Page } from '../page.ts';
import { rotationOf, rounded, roundedScale } from '../view/rounding.ts';
import { statedScale } from './placing.ts';

export type GizmoMode = TransformControlsMode;

/** The most that one drag can grow or shrink an object. It also stops a drag from turning it inside out. */
const GREATEST_FACTOR = 20;
/** The height of picture, in pixels, for which the gizmo has its usual size. */
const USUAL_HEIGHT = 700;

/** Handles that move, turn or resize the selected object. They drag a proxy, and each of its moves is an edit. */
export function addGizmo(page: Page, modeOf: () => GizmoMode | null): void {
  const { commands, player, session, signal, view } = page;
  const { camera, renderer, selectionMarks } = view.stage;
  const canvas = renderer.domElement;
  const proxy = new Object3D();
  const controls = new TransformControls(camera, canvas);
  selectionMarks.add(proxy, controls.getHelper());
  const startScale = new Vector3();
  let wasPaused = false;

  const dragged = (): Partial<ObjectData> => {
    if (controls.mode === 'rotate') return { rotation: rotationOf(proxy.quaternion) };
    if (controls.mode === 'translate')
      return { position: rounded(proxy.position, camera.position.distanceTo(proxy.position)) };
    const factors = proxy.scale.clone().clampScalar(1 / GREATEST_FACTOR, GREATEST_FACTOR);
    return { scale: roundedScale(factors.multiply(startScale)) };
  };
  controls.addEventListener('mouseDown', () => {
    if (session.selected) startScale.copy(statedScale(session.world, session.selected.recipe));
    wasPaused = player.paused;
    player.paused = view.rig.locked = true;
  });
  controls.addEventListener('objectChange', () => {
    const object = session.selected;
    if (!object) return;
    const run = (): void => session.edit({ change: object.id, to: { ...describe(object), ...dragged() } });
    void commands.run({ label: 'That drag', run });
  });
  controls.addEventListener('mouseUp', () => {
    session.history.endGesture();
    view.rig.locked = false;
    player.paused = wasPaused;
  });
  controls.addEventListener('axis-changed', page.requestFrame);
  const letGo = (): void => controls.pointerUp(null);
  canvas.addEventListener('pointercancel', letGo, { signal });
  for (const news of ['select', 'jump'] as const) session.on(news, letGo);

  page.onFrame(() => {
    if (controls.dragging) return;
    const [object, mode] = [session.selected, modeOf()];
    if (!object || !mode || view.panels.played) return void controls.detach();
    view.stage.poseOf(object, player.blend, proxy);
    proxy.scale.setScalar(1);
    controls.attach(proxy);
    controls.mode = mode;
    controls.size = Math.min(USUAL_HEIGHT / canvas.clientHeight, 1.2);
  });
  signal.addEventListener('abort', () => controls.dispose());
}
