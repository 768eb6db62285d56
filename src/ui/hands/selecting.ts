import type { WorldObject } from '../../world/world-object.ts';
import type { Page } from '../page.ts';
import { distanceToGround, pickSeen } from '../view/pick.ts';
import type { Hands } from './hands.ts';

/** Choosing objects or a joint, with the pointer or the keys. */
export function addSelecting(page: Page): void {
  const { commands, hands, session, view } = page;
  view.onClick = (event) => {
    if (hands.tool) hands.tool.click(event);
    else if (page.ui.current === 'editor' && !selectAt(page, event) && !isAdding(hands, event))
      session.select(null);
  };
  session.on('select', () => (hands.selectsSeveral &&= session.selected !== null));

  const selectAlong = (by: number): void => {
    const next = after(session.world.objects, session.selected, by);
    session.select(next && hands.selectsSeveral ? toggled(session.selection, next, true) : next);
  };
  const add = (label: string, keys: string[], run?: () => void): unknown =>
    commands.add({ label, group: 'Objects', keys, run });
  add('Select the next object', ['n'], () => selectAlong(1));
  add('Select the one before', ['Shift+n'], () => selectAlong(-1));
  add('Select the next joint', ['j'], () =>
    session.selectJoint(after(session.world.joints.all, session.selectedJoint, 1)),
  );
  add('Select one more, or a panel', ['Shift+click']);
}

/** Selects what is under the pointer. Returns whether anything is. */
export function selectAt({ hands, session, view }: Page, event: PointerEvent): boolean {
  const ray = view.rayThrough(event);
  const joint = isAdding(hands, event) ? undefined : view.jointAt(event)?.joint;
  if (joint) {
    const isNearerA = ray.distanceToPoint(joint.pointOnA()) < ray.distanceToPoint(joint.pointOnB());
    hands.end = isNearerA ? 'at' : 'to';
    session.selectJoint(joint);
    return true;
  }
  const hit = pickSeen(session.world, ray);
  if (!hit || hit.distance > distanceToGround(session.world, ray)) return false;
  session.select(isAdding(hands, event) ? toggled(session.selection, hit.object) : hit.object);
  return true;
}

function isAdding({ selectsSeveral }: Hands, { shiftKey, ctrlKey, metaKey }: PointerEvent): boolean {
  return selectsSeveral || shiftKey || ctrlKey || metaKey;
}

function toggled(
  selection: WorldObject[],
  object: WorldObject,
  isIn = !selection.includes(object),
): WorldObject[] {
  const others = selection.filter((each) => each !== object);
  return isIn ? [...others, object] : others;
}

function after<Item>(items: readonly Item[], current: Item | null, by: number): Item | null {
  const from = current ? items.indexOf(current) : by > 0 ? -1 : 0;
  return items.at((from + by) % items.length) ?? null;
}
