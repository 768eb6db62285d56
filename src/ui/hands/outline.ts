import { Group } from 'three';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import { LineSegments2 } from 'three/addons/lines/LineSegments2.js';
import { LineSegmentsGeometry } from 'three/addons/lines/LineSegmentsGeometry.js';
import { edgesOf } from '../../polyhedron/edges.ts';
import type { Polyhedron } from '../../polyhedron/polyhedron.ts';
import type { Page } from '../page.ts';

/** More lines than this would hide the solid, so only a spread of them is drawn. */
const MOST_EDGES = 2000;
/** Brings a line 1% nearer in depth alone, so that the faces which it lies on do not cover it. */
const LIFT = 'gl_Position.z += 0.01 * projectionMatrix[3][2];';

/** A faint stroke that shows through everything, then a bright one with a dark rim, which reads on any colour. */
const STROKES = [
  { color: 0xffffff, linewidth: 1.5, opacity: 0.4, depthTest: false },
  { color: 0x171d2b, linewidth: 5 },
  { color: 0xffffff, linewidth: 2.5 },
];

function geometryOf(polyhedron: Polyhedron): LineSegmentsGeometry {
  const edges = edgesOf(polyhedron);
  const stride = Math.ceil(edges.length / MOST_EDGES);
  const ends = edges.filter((_, index) => index % stride === 0).flat();
  return new LineSegmentsGeometry().setPositions(ends.flatMap((end) => polyhedron.vertices[end]));
}

/** Draws the edges of the selected object. */
export function addOutline({ onFrame, player, session, signal, view }: Page): void {
  let geometry = new LineSegmentsGeometry();
  let drawn: Polyhedron | null = null;
  const lines = STROKES.map((stroke, index) => {
    const material = new LineMaterial({ ...stroke, transparent: true, depthWrite: false });
    material.vertexShader = material.vertexShader.replace('gl_Position = clip;', `$& ${LIFT}`);
    return Object.assign(new LineSegments2(geometry, material), { renderOrder: 10 + index });
  });
  const outline = new Group().add(...lines);
  view.stage.selectionMarks.add(outline);

  onFrame(() => {
    const object = view.panels.played ? null : session.selected;
    outline.visible = object !== null;
    if (!object) return;
    if (object.polyhedron !== drawn) {
      geometry.dispose();
      geometry = geometryOf((drawn = object.polyhedron));
      for (const line of lines) line.geometry = geometry;
    }
    view.stage.poseOf(object, player.blend, outline);
    outline.scale.fromArray(object.scale);
  });
  signal.addEventListener('abort', () => {
    geometry.dispose();
    for (const { material } of lines) material.dispose();
  });
}
