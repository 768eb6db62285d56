import { createWorld, rulesOf } from '../scene/create-world.ts';
import { withValueAt, type Path } from '../scene/path.ts';
import { reportOf, type Report } from '../scene/report.ts';
import type { Scene } from '../scene/scene.ts';
import type { World } from '../world/world.ts';

/** A scene as it runs in the page, with the values that the user has changed. */
export class Session {
  world: World;
  private stepping = { steps: 0, ms: 0 };

  constructor(public scene: Scene) {
    this.world = createWorld(scene);
  }

  step(count: number): void {
    const start = performance.now();
    this.world.step(count);
    this.stepping.ms += performance.now() - start;
    this.stepping.steps += count;
  }

  set(path: Path, value: unknown): void {
    this.scene = { ...this.scene, data: withValueAt(this.scene.data, path, value) };
    this.world.setRules(rulesOf(this.scene));
  }

  /** From step 0, with the current values. */
  restart(): void {
    this.world = createWorld(this.scene);
    this.stepping = { steps: 0, ms: 0 };
  }

  report(): Report {
    return reportOf(this.world, this.stepping.ms / Math.max(this.stepping.steps, 1));
  }
}
