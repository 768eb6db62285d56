import { Random } from '../maths/random.ts';
import type { Triple } from '../maths/triple.ts';
import { defaultsOf } from '../world/parameter.ts';
import type { Placement } from '../world/placement.ts';
import { GROUND_PARAMETERS, WORLD_PARAMETERS, type Rules } from '../world/rules.ts';
import type { Recipe } from '../world/world-object.ts';
import { World } from '../world/world.ts';
import { resolveClasses } from './classes.ts';
import { isRecord } from './path.ts';
import type { ObjectData, Scene } from './scene.ts';

const ZERO: Triple = [0, 0, 0];

/** The scene's world, at step 0. */
export function createWorld(scene: Scene): World {
  const world = new World(rulesOf(scene));
  scene.data.objects.forEach((entry, index) => {
    const recipe = recipeOf(entry);
    // A stream for each entry, so that changing one group leaves the others where they were.
    for (const placement of placementsOf(entry, new Random(world.rules.seed, index + 1)))
      world.add(recipe, placement);
  });
  world.admit();
  return world;
}

export function rulesOf({ data, solids }: Scene): Rules {
  const { ground, ...settings } = data.world ?? {};
  return {
    ...defaultsOf(WORLD_PARAMETERS),
    ...settings,
    ground:
      ground === false ? null : { ...defaultsOf(GROUND_PARAMETERS), ...(isRecord(ground) ? ground : {}) },
    classes: resolveClasses(data),
    solids,
  } as unknown as Rules;
}

const NOT_OVERRIDES = new Set([
  'class',
  'name',
  'position',
  'rotation',
  'velocity',
  'spin',
  'repeat',
  'jitter',
]);

function recipeOf(entry: ObjectData): Recipe {
  const overrides = Object.fromEntries(Object.entries(entry).filter(([key]) => !NOT_OVERRIDES.has(key)));
  return { className: entry.class, name: entry.name ?? null, overrides };
}

/** Where each copy starts: x runs fastest, then y, then z. */
function* placementsOf(entry: ObjectData, random: Random): Generator<Placement> {
  const { count = [1, 1, 1], spacing = ZERO } = entry.repeat ?? {};
  const [x, y, z] = entry.position ?? ZERO;
  const jitter = (isRecord(entry.jitter) ? entry.jitter : { position: entry.jitter }) as Placement;
  const shaken = (middle: Triple = ZERO, range?: Triple): Triple => {
    if (!range) return middle;
    const along = (axis: number): number => middle[axis] + range[axis] * random.between(-1, 1);
    return [along(0), along(1), along(2)];
  };
  for (let k = 0; k < count[2]; k++) {
    for (let j = 0; j < count[1]; j++) {
      for (let i = 0; i < count[0]; i++) {
        yield {
          position: shaken([x + i * spacing[0], y + j * spacing[1], z + k * spacing[2]], jitter.position),
          rotation: shaken(entry.rotation, jitter.rotation),
          velocity: shaken(entry.velocity, jitter.velocity),
          spin: shaken(entry.spin, jitter.spin),
        };
      }
    }
  }
}
