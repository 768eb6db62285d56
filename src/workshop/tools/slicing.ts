import { Slice } from 'lucide';
import { MathUtils, Vector3 } from 'three';
import type { Triple } from '../../maths/triple.ts';
import { paletteColor } from '../../polyhedron/formats/colors.ts';
import type { Polyhedron } from '../../polyhedron/polyhedron.ts';
import { heightAbove } from '../../polyhedron/vectors.ts';
import { element } from '../../ui/kit/element.ts';
import type { Model } from '../reading/model.ts';
import { ACCENT, type Pen } from '../viewer/pen.ts';
import type { Viewer } from '../viewer/viewer.ts';
import type { Workbench } from '../workbench.ts';
import { cutOutlines, type Plane, slice } from './slice.ts';
import type { Tray } from './tray.ts';

const LABEL = 'Slice';

/** The switch of the tool that cuts along a plane. The cut is shown on the solid while the plane is set. */
export function sliceTool(workbench: Workbench, tray: Tray, viewer: Viewer, pen: Pen): HTMLElement {
  const slider = (
    name: string,
    unit: string,
    min: number,
    max: number,
    value: number,
  ): [HTMLElement, HTMLInputElement] => {
    const input = element('input', {
      type: 'range',
      ariaLabel: name,
      min: `${min}`,
      max: `${max}`,
      value: `${value}`,
    });
    const reading = element('span', {}, `${value}${unit}`);
    input.oninput = (): void => {
      reading.textContent = `${input.value}${unit}`;
      arm();
    };
    return [element('label', { className: 'slider' }, name, reading, input), input];
  };
  const sliders = [
    slider('Turn', '°', -180, 180, 45),
    slider('Tilt', '°', -90, 90, 35),
    slider('Depth', '%', 1, 99, 25),
  ];
  const planeIn = (model: Model): Plane => {
    const [turn, tilt, depth] = sliders.map(([, input]) => input.valueAsNumber);
    return planeAt(model.solid, turn, tilt, depth / 100);
  };

  let outlines: Triple[][] = [];
  /** The depth is a share of what is left, so the second click of a double click would cut again. */
  let hasJustCut = false;
  const aim = (): void => {
    const { model } = workbench;
    outlines = model && tray.tool === LABEL && !hasJustCut ? cutOutlines(model.solid, planeIn(model)) : [];
    viewer.refresh();
  };
  const arm = (): void => {
    hasJustCut = false;
    workbench.commands.refresh();
    aim();
  };
  workbench.on('change', aim);
  workbench.editor.on('edit', () => hasJustCut && arm());
  tray.on('change', arm);
  viewer.on('draw', () => outlines.forEach((outline) => pen.polygon(outline, ACCENT, `${ACCENT}90`)));

  const run = (): void => {
    const { model } = workbench;
    if (!model) return;
    const { faces } = model.solid;
    const color = faces.some((face) => face.color !== null) ? paletteColor(faces.length) : null;
    const left = slice(model.solid, planeIn(model), color);
    if (typeof left === 'string') return workbench.notices.show('text', 'info', left);
    workbench.rewrite(left);
    hasJustCut = true;
    aim();
    workbench.notices.show('text', 'info', 'Cut. Move the plane to cut again');
  };
  const cut = workbench.commands.button({
    label: 'Cut',
    group: 'Objects',
    enabled: () => workbench.isSound && !hasJustCut,
    run,
  });
  cut.classList.add('primary');
  return tray.button(LABEL, Slice, [...sliders.map(([label]) => label), cut]);
}

/** It faces up at a tilt of 90°, and lies at the given share of the way through the solid. */
function planeAt({ vertices }: Polyhedron, turn: number, tilt: number, depth: number): Plane {
  const towards = new Vector3().setFromSphericalCoords(
    1,
    MathUtils.degToRad(90 - tilt),
    MathUtils.degToRad(turn),
  );
  const normal = towards.toArray();
  const heights = Float64Array.from(vertices, (vertex) => heightAbove(vertex, vertices[0], normal)).sort();
  const height = MathUtils.lerp(heights[heights.length - 1], heights[0], depth);
  return { normal, point: new Vector3(...vertices[0]).addScaledVector(towards, height).toArray() };
}
