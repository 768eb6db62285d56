import { Vector3, type Group } from 'three';
import { addOutline } from '../hands/outline.ts';
import { Pen } from '../hands/pen.ts';
import type { Page } from '../page.ts';
import type { Pointing } from './pointing.ts';

const COLOR = 0xf6b73c;
/** Half the width of the cross at a joint's end, for each metre from the eye. */
const CROSS = 0.015;
const UP = new Vector3(0, 1, 0);
const CROSS_ENDS = [0, 1, 2].flatMap((axis) => [-1, 1].map((end) => new Vector3().setComponent(axis, end)));

/** Outlines what the cursor's entry makes. Selecting it would cover the picture with tools and plots. */
export function addCursorOutline(page: Page, pointing: Pointing, isShown: () => boolean): void {
  const { session, view } = page;
  addOutline(page, COLOR, () => {
    const selected = new Set(isShown() ? session.selection : []);
    return isShown() ? pointing.objects.filter((object) => !selected.has(object)) : [];
  });

  const pen = new Pen(page, COLOR);
  const marks: [onA: Group, onB: Group, between: Group][] = [];
  const span = new Vector3();
  page.onFrame(() => {
    const joints = isShown() ? pointing.joints : [];
    for (const lines of marks.splice(joints.length).flat()) pen.erase(lines);
    joints.forEach((joint, index) => {
      const [onA, onB, between] = (marks[index] ??= [
        pen.draw(CROSS_ENDS),
        pen.draw(CROSS_ENDS),
        pen.draw([new Vector3(), UP]),
      ]);
      span.subVectors(joint.pointOnB(onB.position), joint.pointOnA(onA.position));
      for (const end of [onA, onB])
        end.scale.setScalar(CROSS * end.position.distanceTo(view.stage.camera.position));
      between.position.copy(onA.position);
      between.scale.y = span.length();
      between.visible = between.scale.y > 0;
      between.quaternion.setFromUnitVectors(UP, span.normalize());
    });
  });
}
