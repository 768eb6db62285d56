import { World, type Director } from '../world/world.ts';
import { applyChange } from './apply-edit.ts';
import type { Edit } from './edit.ts';
import { spawn } from './entries.ts';
import { rulesOf } from './rules-of.ts';
import type { Scene, SceneData } from './scene.ts';

/** How many edits a world has had, and the scene's values with them in. */
export interface Progress {
  readonly applied: number;
  readonly data: SceneData;
}

/** Plays a scene's edits into its world, each after its step. */
export class Replay implements Director {
  readonly world: World;
  state: Progress;
  beforeEdit?: (edit: Edit) => void;

  /** Leaves the world before the edits of step 0. `direct` applies them. */
  constructor(public scene: Scene) {
    const world = (this.world = new World(rulesOf(scene.data, scene.solids)));
    let stream = 0;
    scene.data.objects.forEach((entry, index) => spawn(world, entry, index, entry.jitter ? stream++ : 0));
    world.roster.admit();
    world.director = this;
    this.state = { applied: 0, data: scene.data };
  }

  direct(): void {
    const { world, scene } = this;
    const { edits = [] } = scene.data;
    for (let { applied, data } = this.state; edits[applied]?.step <= world.steps;) {
      if (world.rules.solids !== scene.solids) world.setRules({ ...world.rules, solids: scene.solids });
      // So that an edit can reach an object made in this step, and what it adds shows at once.
      world.roster.admit();
      const edit = edits[applied++];
      this.beforeEdit?.(edit);
      data = applyChange(world, data, edit);
      world.roster.admit();
      world.edited ||= 'set' in edit || 'change' in edit;
      this.state = { applied, data };
    }
  }
}

/** The scene's world, at step 0. Its edits are applied as it steps. */
export function createWorld(scene: Scene): World {
  const replay = new Replay(scene);
  replay.direct();
  return replay.world;
}
