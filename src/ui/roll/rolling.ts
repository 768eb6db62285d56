import { Dices } from 'lucide';
import { RigidBox } from '../../objects/rigid-box.ts';
import type { Polyhedron } from '../../polyhedron/polyhedron.ts';
import type { Die } from '../../scene/roll.ts';
import { buildObject, plainRecipe } from '../../world/recipe.ts';
import { hasFaces, traitsOf } from '../../world/traits.ts';
import type { WorldObject } from '../../world/world-object.ts';
import type { Page } from '../page.ts';

/** A surface's own bounciness, such as a StaticBox's 1, would keep it bouncing for ever. */
function dieOf(object: WorldObject): Die {
  const { polyhedron, scale, bounciness, friction } = object;
  const { centreOfMass } = traitsOf(object);
  return object instanceof RigidBox
    ? { polyhedron, scale, bounciness, friction, centreOfMass }
    : { polyhedron, scale };
}

/** The button that rolls any class's solid. */
export function rollTool({ commands, player, root, session }: Page): HTMLElement {
  const run = async (): Promise<void> => {
    const { showRollDialog } = await import('./roll-dialog.ts');
    const { world, selected } = session;
    const dice = new Map<string, Die>();
    const objects = (selected ? [selected, ...world.objects] : world.objects).filter(hasFaces);
    const samples = [...Object.keys(session.data.classes ?? {}), 'RigidBox'].map((name) =>
      buildObject(world, plainRecipe(name)),
    );
    for (const object of [...objects, ...samples.filter(hasFaces)]) {
      if (!dice.has(object.className)) dice.set(object.className, dieOf(object));
    }
    if (dice.size === 0)
      dice.set('Cube', { polyhedron: world.rules.solids.get(null) as Polyhedron, scale: [1, 1, 1] });
    player.paused = true;
    showRollDialog(
      root,
      dice,
      objects.find((object) => object === selected || object instanceof RigidBox)?.className,
    );
  };
  return commands.button({ label: 'Roll N times', group: 'Objects', icon: Dices, run });
}
