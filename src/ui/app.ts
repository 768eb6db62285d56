import type GUI from 'lil-gui';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { Stage } from '../render/stage.ts';
import type { Path } from '../scene/path.ts';
import { CAMERA_PARAMETERS, type Scene } from '../scene/scene.ts';
import { element } from './element.ts';
import { FrameLoop } from './frame-loop.ts';
import { Notices } from './notices.ts';
import { Pacer } from './pacer.ts';
import { Session } from './session.ts';
import { createTweakPanel } from './tweak-panel.ts';

const STEPPING_MS_PER_FRAME = 30;

/** The page: a session, its picture and its controls. */
export class App {
  readonly notices = new Notices();
  session: Session;
  private readonly loop = new FrameLoop((seconds) => this.frame(seconds));
  private readonly pacer = new Pacer();
  private readonly heading = element('h1', { className: 'scene-title card' });
  private readonly view: { stage: Stage; orbit: OrbitControls } | null;
  private gui: GUI | null = null;
  private msPerStep = 0;

  constructor(
    private readonly root: HTMLElement,
    scene: Scene,
    private isPaused: boolean,
  ) {
    const viewport = element('div', { className: 'viewport' });
    root.classList.add('facetworld');
    root.append(viewport, this.heading, this.notices.element);
    this.session = new Session(scene);
    this.view = this.createView(viewport);
    const { position = CAMERA_PARAMETERS.position.default, target = [0, 0, 0] } = scene.data.camera ?? {};
    this.view?.stage.camera.position.fromArray(position);
    this.view?.orbit.target.fromArray(target);
    this.showSession();
  }

  get paused(): boolean {
    return this.isPaused;
  }

  set paused(paused: boolean) {
    this.isPaused = paused;
    this.loop.request();
  }

  /** Shows another scene from where the camera is. */
  open(scene: Scene): void {
    this.session = new Session(scene);
    this.showSession();
  }

  restart(): void {
    this.session.restart();
    this.view?.stage.show(this.session.world);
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

  private showSession(): void {
    const { scene, world } = this.session;
    this.heading.textContent = scene.title;
    document.title = `${scene.title} · Facetworld`;
    this.notices.showWarnings('scene', scene.warnings);
    this.gui?.destroy();
    this.gui = createTweakPanel(this.root, this.session, this);
    this.view?.stage.show(world);
    this.loop.request();
  }

  private createView(viewport: HTMLElement): App['view'] {
    let stage: Stage;
    try {
      stage = new Stage(viewport, this.loop.request);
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
    stage.onContextChange = (lost) => {
      if (lost)
        this.notices.show('webgl', 'warning', 'The graphics were interrupted. Waiting for them to return…');
      else this.notices.clear('webgl');
    };
    const orbit = new OrbitControls(stage.camera, stage.renderer.domElement);
    orbit.addEventListener('change', this.loop.request);
    return { stage, orbit };
  }

  private frame(seconds: number): boolean {
    if (!this.view) return false;
    const { stage, orbit } = this.view;
    const affordable = STEPPING_MS_PER_FRAME / this.msPerStep;
    const steps = this.paused ? 0 : this.pacer.stepsDue(seconds, this.session.world.dt, affordable);
    if (steps > 0) {
      const start = performance.now();
      this.session.step(steps - 1);
      stage.rememberPoses();
      this.session.step(1);
      this.msPerStep = (performance.now() - start) / steps;
    }
    orbit.update();
    stage.focus.copy(orbit.target);
    stage.draw(this.paused ? 1 : this.pacer.blend);
    return !this.paused;
  }
}
