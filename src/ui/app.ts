import type GUI from 'lil-gui';
import type { Path } from '../scene/path.ts';
import { CAMERA_PARAMETERS, type Scene } from '../scene/scene.ts';
import { element } from './element.ts';
import { FrameLoop } from './frame-loop.ts';
import { Notices } from './notices.ts';
import { Pacer } from './pacer.ts';
import { createRoot } from './root.ts';
import { Session } from './session.ts';
import { createTweakPanel } from './tweak-panel.ts';
import { View } from './view/view.ts';

const STEPPING_MS_PER_FRAME = 30;

/** The page: a session, its picture and its controls. */
export class App {
  readonly notices = new Notices();
  readonly view: View | null;
  session: Session;
  private readonly root: HTMLElement;
  private readonly loop = new FrameLoop((seconds) => this.frame(seconds));
  private readonly pacer = new Pacer();
  private readonly heading = element('h1', { className: 'scene-title card' });
  private gui: GUI | null = null;
  private msPerStep = 0;

  constructor(
    container: HTMLElement,
    scene: Scene,
    private isPaused: boolean,
  ) {
    const viewport = element('div', { className: 'viewport' });
    this.root = createRoot(container, viewport, this.heading, this.notices.element);
    this.session = new Session(scene);
    this.view = this.createView(viewport);
    this.open(scene);
  }

  get paused(): boolean {
    return this.isPaused;
  }

  set paused(paused: boolean) {
    this.isPaused = paused;
    this.loop.request();
  }

  open(scene: Scene): void {
    const { position, target } = CAMERA_PARAMETERS;
    this.view?.panels.clear();
    this.view?.rig.jumpTo(
      scene.data.camera?.position ?? position.default,
      scene.data.camera?.target ?? target.default,
    );
    this.reload(scene);
  }

  /** Shows a new version of the scene, keeping the camera and the applets. */
  reload(scene: Scene): void {
    if (scene !== this.session.scene) this.session = new Session(scene);
    this.heading.textContent = scene.title;
    document.title = `${scene.title} · Facetworld`;
    this.notices.showWarnings('scene', scene.warnings);
    this.gui?.destroy();
    this.gui = createTweakPanel(this.root, this.session, this);
    this.view?.show(this.session.world);
    this.loop.request();
  }

  restart(): void {
    this.session.restart();
    this.view?.show(this.session.world);
    this.loop.request();
  }

  set(path: Path, value: unknown): void {
    this.session.set(path, value);
    this.loop.request();
  }

  step(count: number): void {
    this.session.step(count);
    this.view?.stage.rememberPoses();
    this.loop.request();
  }

  dispose(): void {
    this.loop.dispose();
    this.gui?.destroy();
    this.view?.dispose();
    this.root.remove();
  }

  private createView(viewport: HTMLElement): View | null {
    let view: View;
    try {
      view = new View(viewport, this.session.world, this.loop.request);
    } catch {
      const advice = 'Turn on hardware acceleration in its settings, or try another browser.';
      this.notices.show(
        'webgl',
        'error',
        'This browser has no WebGL 2, so the world cannot be drawn.',
        advice,
      );
      return null;
    }
    view.stage.onContextChange = (lost) => {
      if (lost)
        this.notices.show('webgl', 'warning', 'The graphics were interrupted. Waiting for them to return…');
      else this.notices.clear('webgl');
    };
    return view;
  }

  private frame(seconds: number): boolean {
    if (!this.view) return false;
    const affordable = STEPPING_MS_PER_FRAME / this.msPerStep;
    const steps = this.paused ? 0 : this.pacer.stepsDue(seconds, this.session.world.dt, affordable);
    if (steps > 0) {
      const start = performance.now();
      this.session.step(steps - 1);
      this.view.stage.rememberPoses();
      this.session.step(1);
      this.msPerStep = (performance.now() - start) / steps;
    }
    return this.view.draw(this.paused ? 1 : this.pacer.blend) || !this.paused;
  }
}
