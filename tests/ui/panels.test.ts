import fc from 'fast-check';
import { Euler, Frustum, Matrix4, PerspectiveCamera, Quaternion, Vector3 } from 'three';
import { afterEach, expect, test, vi } from 'vitest';
import { Applet } from '../../src/applet/applet.ts';
import { AppletWindow } from '../../src/ui/panels/applet-window.ts';
import { isSquareInFrustum } from '../../src/ui/panels/in-frustum.ts';
import { leavePanelsOnBack } from '../../src/ui/panels/panel-history.ts';
import { runApplet } from '../applet/harness.ts';

vi.mock('../../src/applet/surface.ts', () => ({
  Surface: class {
    twin = { setActive() {} };
  },
}));
afterEach(() => vi.unstubAllGlobals());

// At 10 m it sees from -10 to 10 each way.
const camera = new PerspectiveCamera(90, 1, 0.1, 100);
const frustum = new Frustum().setFromProjectionMatrix(camera.projectionMatrix);

test.each([
  ['just inside the edge', [12.9, 0], [6, 8], 0, true],
  ['just outside the edge', [13.1, 0], [6, 8], 0, false],
  ['wide, and just above the picture', [0, 10.6], [40, 1], 0, false],
  ['so large that no corner is in the picture', [0, 0], [90, 90], 0, true],
  ['lying across a corner of the picture, outside it', [11, 11], [30, 1], -Math.PI / 4, false],
])('a panel that is %s', (_where, [x, y], size, turn, isInView) => {
  const window = new AppletWindow(runApplet(Applet).runner);
  const { mesh } = window.screen;
  mesh.position.set(x, y, -10);
  mesh.scale.set(...size, 1);
  mesh.rotation.z = turn;
  mesh.updateMatrixWorld();
  expect(window.isInView(camera, frustum)).toBe(isInView);
});

test('a panel with any point in the picture is in view', () => {
  const within = (most) => fc.integer({ min: -1000, max: 1000 }).map((share) => (share * most) / 1001);
  const triple = (most) => fc.tuple(within(most), within(most), within(most));
  const seen = fc.property(triple(1), triple(3), triple(0.5), (onScreen, angles, [x, y]) => {
    const pose = new Matrix4().compose(
      new Vector3(),
      new Quaternion().setFromEuler(new Euler(...angles)),
      new Vector3(6, 9, 1),
    );
    pose.setPosition(new Vector3(...onScreen).unproject(camera).sub(new Vector3(x, y, 0).applyMatrix4(pose)));
    expect(isSquareInFrustum(pose, frustum)).toBe(true);
  });
  fc.assert(seen, { seed: 1 });
});

test("a played panel has one entry in the browser's history, however it is left", () => {
  const states = [null];
  let [at, onPop, isBackDue] = [0, null, false];
  const go = (by) => {
    at += by;
    onPop();
  };
  vi.stubGlobal('addEventListener', (_type, listener) => (onPop = listener));
  vi.stubGlobal('history', {
    get state() {
      return states[at];
    },
    pushState: (state) => states.splice(++at, Infinity, state),
    replaceState: (state) => (states[at] = state),
    back: () => (isBackDue = true),
  });
  const play = (applet) => Object.assign(panels, { played: applet && { panel: { applet } } }).onPlay();
  const panels = { played: null, play, enter: (_world, applet) => play(applet) };
  leavePanelsOnBack({ panels });
  const after = (...actions) => {
    for (const action of actions) (typeof action === 'number' ? go : play)(action);
    if (isBackDue) go(-1);
    isBackDue = false;
    return [at, panels.played?.panel.applet ?? null];
  };
  expect(after('roids')).toEqual([1, 'roids']);
  expect(after(-1)).toEqual([0, null]);
  expect(after(1)).toEqual([1, 'roids']);
  expect(after(null, 'roids')).toEqual([1, 'roids']);
  expect(after('belot')).toEqual([1, 'belot']);
  // A reload.
  panels.played = null;
  leavePanelsOnBack({ panels });
  expect(after()).toEqual([1, 'belot']);
  expect([after(null), states.length]).toEqual([[0, null], 2]);
  play('roids');
  Object.assign(panels, { played: null }).onPlay(true);
  expect([after(), history.state.applet]).toEqual([[1, null], null]);
});
