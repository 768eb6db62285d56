import type { Polyhedron } from '../../polyhedron.ts';
import { mean } from '../../vectors.ts';
import { settle, standOn } from './pose.ts';
import { DOWN, pointsOf, UP } from './rings.ts';
import {
  bilunabirotunda,
  disphenocingulum,
  megacorona,
  snubAntiprism,
  sphenocorona,
  triangularHebesphenorotunda,
} from './sporadic.ts';
import { cupola, elongated, gyro, gyroelongated, prism, pyramid, rotunda, stack } from './stacks.ts';
import { augment, diminish, faceTowards, gyrate } from './surgery.ts';
import { dodecahedron, icosahedron, rhombicosidodecahedron, truncated } from './uniform.ts';

/** Five-fold axes of the icosahedral solids. Any two of these and DOWN are "meta": neither adjacent nor opposite. */
const [RIGHT, , LEFT] = pointsOf([{ count: 5, radius: 2, height: 1, turn: 0 }]);

const SOLIDS: readonly (readonly [title: string, build: () => Polyhedron])[] = [
  // J1 to J25: pyramids, cupolae and rotundae.
  ['Square pyramid', () => stack(4, pyramid)],
  ['Pentagonal pyramid', () => stack(5, pyramid)],
  ['Triangular cupola', () => stack(6, cupola)],
  ['Square cupola', () => stack(8, cupola)],
  ['Pentagonal cupola', () => stack(10, cupola)],
  ['Pentagonal rotunda', () => stack(10, rotunda)],
  ['Elongated triangular pyramid', () => stack(3, elongated(pyramid))],
  ['Elongated square pyramid', () => stack(4, elongated(pyramid))],
  ['Elongated pentagonal pyramid', () => stack(5, elongated(pyramid))],
  ['Gyroelongated square pyramid', () => stack(4, gyroelongated(pyramid))],
  ['Gyroelongated pentagonal pyramid', () => stack(5, gyroelongated(pyramid))],
  ['Triangular bipyramid', () => stack(3, pyramid, pyramid)],
  ['Pentagonal bipyramid', () => stack(5, pyramid, pyramid)],
  ['Elongated triangular bipyramid', () => stack(3, elongated(pyramid), pyramid)],
  ['Elongated square bipyramid', () => stack(4, elongated(pyramid), pyramid)],
  ['Elongated pentagonal bipyramid', () => stack(5, elongated(pyramid), pyramid)],
  ['Gyroelongated square bipyramid', () => stack(4, gyroelongated(pyramid), pyramid)],
  ['Elongated triangular cupola', () => stack(6, elongated(cupola))],
  ['Elongated square cupola', () => stack(8, elongated(cupola))],
  ['Elongated pentagonal cupola', () => stack(10, elongated(cupola))],
  ['Elongated pentagonal rotunda', () => stack(10, elongated(rotunda))],
  ['Gyroelongated triangular cupola', () => stack(6, gyroelongated(cupola))],
  ['Gyroelongated square cupola', () => stack(8, gyroelongated(cupola))],
  ['Gyroelongated pentagonal cupola', () => stack(10, gyroelongated(cupola))],
  ['Gyroelongated pentagonal rotunda', () => stack(10, gyroelongated(rotunda))],
  // J26 to J48: pairs of cupolae and rotundae.
  ['Gyrobifastigium', () => stack(4, cupola, gyro(cupola))],
  ['Triangular orthobicupola', () => stack(6, cupola, cupola)],
  ['Square orthobicupola', () => stack(8, cupola, cupola)],
  ['Square gyrobicupola', () => stack(8, cupola, gyro(cupola))],
  ['Pentagonal orthobicupola', () => stack(10, cupola, cupola)],
  ['Pentagonal gyrobicupola', () => stack(10, cupola, gyro(cupola))],
  ['Pentagonal orthocupolarotunda', () => stack(10, rotunda, cupola)],
  ['Pentagonal gyrocupolarotunda', () => stack(10, rotunda, gyro(cupola))],
  ['Pentagonal orthobirotunda', () => stack(10, rotunda, rotunda)],
  ['Elongated triangular orthobicupola', () => stack(6, elongated(cupola), cupola)],
  ['Elongated triangular gyrobicupola', () => stack(6, elongated(cupola), gyro(cupola))],
  ['Elongated square gyrobicupola', () => stack(8, elongated(cupola), gyro(cupola))],
  ['Elongated pentagonal orthobicupola', () => stack(10, elongated(cupola), cupola)],
  ['Elongated pentagonal gyrobicupola', () => stack(10, elongated(cupola), gyro(cupola))],
  ['Elongated pentagonal orthocupolarotunda', () => stack(10, elongated(rotunda), cupola)],
  ['Elongated pentagonal gyrocupolarotunda', () => stack(10, elongated(rotunda), gyro(cupola))],
  ['Elongated pentagonal orthobirotunda', () => stack(10, elongated(rotunda), rotunda)],
  ['Elongated pentagonal gyrobirotunda', () => stack(10, elongated(rotunda), gyro(rotunda))],
  ['Gyroelongated triangular bicupola', () => stack(6, gyroelongated(cupola), cupola)],
  ['Gyroelongated square bicupola', () => stack(8, gyroelongated(cupola), cupola)],
  ['Gyroelongated pentagonal bicupola', () => stack(10, gyroelongated(cupola), cupola)],
  ['Gyroelongated pentagonal cupolarotunda', () => stack(10, gyroelongated(rotunda), cupola)],
  ['Gyroelongated pentagonal birotunda', () => stack(10, gyroelongated(rotunda), rotunda)],
  // J49 to J57: augmented prisms.
  ['Augmented triangular prism', () => augmentedPrism(3, [0])],
  ['Biaugmented triangular prism', () => augmentedPrism(3, [0, 1])],
  ['Triaugmented triangular prism', () => augmentedPrism(3, [0, 1, 2])],
  ['Augmented pentagonal prism', () => augmentedPrism(5, [0])],
  ['Biaugmented pentagonal prism', () => augmentedPrism(5, [0, 2])],
  ['Augmented hexagonal prism', () => augmentedPrism(6, [0])],
  ['Parabiaugmented hexagonal prism', () => augmentedPrism(6, [0, 3])],
  ['Metabiaugmented hexagonal prism', () => augmentedPrism(6, [0, 2])],
  ['Triaugmented hexagonal prism', () => augmentedPrism(6, [0, 2, 4])],
  // J58 to J83: altered Platonic and Archimedean solids.
  ['Augmented dodecahedron', () => augment(dodecahedron(), UP)],
  ['Parabiaugmented dodecahedron', () => augment(dodecahedron(), UP, DOWN)],
  ['Metabiaugmented dodecahedron', () => augment(dodecahedron(), LEFT, RIGHT)],
  ['Triaugmented dodecahedron', () => augment(dodecahedron(), LEFT, RIGHT, DOWN)],
  ['Metabidiminished icosahedron', () => diminish(icosahedron(), DOWN, LEFT)],
  ['Tridiminished icosahedron', tridiminishedIcosahedron],
  ['Augmented tridiminished icosahedron', () => augment(tridiminishedIcosahedron(), UP)],
  ['Augmented truncated tetrahedron', () => augment(upsideDown(truncated(stack(3, pyramid))), UP)],
  ['Augmented truncated cube', () => augment(truncated(stack(4, prism)), UP)],
  ['Biaugmented truncated cube', () => augment(truncated(stack(4, prism)), UP, DOWN)],
  ['Augmented truncated dodecahedron', () => augment(truncated(dodecahedron()), UP)],
  ['Parabiaugmented truncated dodecahedron', () => augment(truncated(dodecahedron()), UP, DOWN)],
  ['Metabiaugmented truncated dodecahedron', () => augment(truncated(dodecahedron()), LEFT, RIGHT)],
  ['Triaugmented truncated dodecahedron', () => augment(truncated(dodecahedron()), LEFT, RIGHT, DOWN)],
  ['Gyrate rhombicosidodecahedron', () => gyrate(rhombicosidodecahedron(), UP)],
  ['Parabigyrate rhombicosidodecahedron', () => gyrate(rhombicosidodecahedron(), UP, DOWN)],
  ['Metabigyrate rhombicosidodecahedron', () => gyrate(rhombicosidodecahedron(), LEFT, RIGHT)],
  ['Trigyrate rhombicosidodecahedron', () => gyrate(rhombicosidodecahedron(), LEFT, RIGHT, DOWN)],
  ['Diminished rhombicosidodecahedron', () => diminish(rhombicosidodecahedron(), DOWN)],
  [
    'Paragyrate diminished rhombicosidodecahedron',
    () => diminish(gyrate(rhombicosidodecahedron(), UP), DOWN),
  ],
  [
    'Metagyrate diminished rhombicosidodecahedron',
    () => diminish(gyrate(rhombicosidodecahedron(), LEFT), DOWN),
  ],
  [
    'Bigyrate diminished rhombicosidodecahedron',
    () => diminish(gyrate(rhombicosidodecahedron(), LEFT, RIGHT), DOWN),
  ],
  ['Parabidiminished rhombicosidodecahedron', () => diminish(rhombicosidodecahedron(), UP, DOWN)],
  ['Metabidiminished rhombicosidodecahedron', () => diminish(rhombicosidodecahedron(), LEFT, DOWN)],
  [
    'Gyrate bidiminished rhombicosidodecahedron',
    () => diminish(gyrate(rhombicosidodecahedron(), RIGHT), LEFT, DOWN),
  ],
  ['Tridiminished rhombicosidodecahedron', () => diminish(rhombicosidodecahedron(), LEFT, RIGHT, DOWN)],
  // J84 to J92: the sporadic solids.
  ['Snub disphenoid', () => snubAntiprism(2)],
  ['Snub square antiprism', () => snubAntiprism(4)],
  ['Sphenocorona', sphenocorona],
  ['Augmented sphenocorona', () => augment(sphenocorona(), [1, 2, 0])],
  ['Sphenomegacorona', () => megacorona('sharp')],
  ['Hebesphenomegacorona', () => upsideDown(megacorona('blunt'))],
  ['Disphenocingulum', disphenocingulum],
  ['Bilunabirotunda', bilunabirotunda],
  ['Triangular hebesphenorotunda', triangularHebesphenorotunda],
];

/** J1 is at index 0. */
export const JOHNSON_TITLES: readonly string[] = SOLIDS.map(([title]) => title);

/** With edges of 1, standing on a face, and with its centre of mass at the origin. */
export function johnsonSolid(number: number): Polyhedron {
  const solid = SOLIDS[number - 1];
  if (!solid) throw new RangeError(`There is no J${number}. The Johnson solids are J1 to J${SOLIDS.length}.`);
  const [, build] = solid;
  return settle(build());
}

function augmentedPrism(sides: number, squares: readonly number[]): Polyhedron {
  const normals = pointsOf([{ count: sides, radius: 1, height: 0, turn: 0 }]);
  return augment(stack(sides, prism), ...squares.map((square) => normals[square]));
}

/** With the triangle between its three pentagons on top. */
function tridiminishedIcosahedron(): Polyhedron {
  const solid = diminish(icosahedron(), LEFT, RIGHT, DOWN);
  return upsideDown(standOn(solid, faceTowards(solid, mean([LEFT, RIGHT, DOWN]))));
}

function upsideDown(solid: Polyhedron): Polyhedron {
  return standOn(solid, faceTowards(solid, UP));
}
