import { Group, type Vector3 } from 'three';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import { LineSegments2 } from 'three/addons/lines/LineSegments2.js';
import { LineSegmentsGeometry } from 'three/addons/lines/LineSegmentsGeometry.js';
import type { Page } from '../page.ts';

/** Brings a line 1% nearer in depth alone, so that the faces which it lies on do not cover it. */
const LIFT = 'gl_Position.z += 0.01 * projectionMatrix[3][2];';

/** Draws lines over the scene: a faint stroke that shows through everything, then a bright one with a dark rim. */
export class Pen {
  private readonly materials: LineMaterial[];
  private readonly drawn = new Map<Group, LineSegmentsGeometry>();
  private readonly parent: Group;

  constructor({ signal, view }: Page, color: number) {
    this.parent = view.stage.selectionMarks;
    this.materials = [
      { color, linewidth: 1.5, opacity: 0.4, depthTest: false },
      { color: 0x171d2b, linewidth: 5 },
      { color, linewidth: 2.5 },
    ].map((stroke) => {
      const material = new LineMaterial({ ...stroke, transparent: true, depthWrite: false });
      material.vertexShader = material.vertexShader.replace('gl_Position = clip;', `$& ${LIFT}`);
      return material;
    });
    signal.addEventListener('abort', () => {
      for (const part of [...this.drawn.values(), ...this.materials]) part.dispose();
    });
  }

  /** The lines' ends come two by two. They stay until the group is erased, and go where it is put. */
  draw(ends: readonly Vector3[]): Group {
    const geometry = new LineSegmentsGeometry().setPositions(ends.flatMap((end) => end.toArray()));
    const lines = this.materials.map((material, index) =>
      Object.assign(new LineSegments2(geometry, material), { renderOrder: 10 + index }),
    );
    const group = new Group().add(...lines);
    this.drawn.set(group, geometry);
    this.parent.add(group);
    return group;
  }

  erase(group: Group): void {
    this.drawn.get(group)?.dispose();
    this.drawn.delete(group);
    group.removeFromParent();
  }
}
