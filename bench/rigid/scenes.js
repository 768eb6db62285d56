// Each heap has its scene, with the rigid bodies first, and `reach`: a body further out than that is lost. So is
// one below its `floor`, if it has one.
import { MathUtils } from 'three';

const SPACING = 1.2;
const MATERIAL = { friction: 0.5, bounciness: 0 };
/** The library's solids have their faces 1 from the centre, and their corners this far. */
const CIRCUMRADII = {
  cube: 1.733,
  tetrahedron: 3,
  octahedron: 1.733,
  dodecahedron: 1.259,
  icosahedron: 1.259,
};

const sceneOf = (objects) => ({ world: { sleep: false }, classes: { RigidBox: MATERIAL }, objects });

function binned(entries, half) {
  const wall = (x, z) => ({
    class: 'StaticBox',
    position: [x * (half + 0.5), 8, z * (half + 0.5)],
    scale: [x ? 0.5 : half + 1, 8, z ? 0.5 : half + 1],
  });
  return {
    scene: sceneOf([...entries, wall(1, 0), wall(-1, 0), wall(0, 1), wall(0, -1)]),
    reach: half + 0.5,
  };
}

/** Ten layers of dodecahedra, 1 m from corner to corner, over a walled bin. `count` is ten times a square. */
function dodecahedra(count) {
  const side = Math.sqrt(count / 10);
  const first = (-(side - 1) * SPACING) / 2;
  const heap = {
    class: 'RigidBox',
    polyhedron: 'dodecahedron',
    scale: 0.4,
    position: [first, 1, first],
    repeat: { count: [side, 10, side], spacing: [SPACING, SPACING, SPACING] },
    jitter: { position: [0.08, 0.08, 0.08], rotation: [180, 180, 180] },
  };
  return binned([heap], (side * SPACING) / 2 + 0.1);
}

/** The five regular solids, from 2 m down to 10 cm across in equal ratios, scattered through the air of a bin. */
function mixed(count) {
  const half = Math.max(0.18 * Math.sqrt(count), 2);
  const kinds = Object.entries(CIRCUMRADII);
  MathUtils.seededRandom(1);
  const between = (low, high) => MathUtils.lerp(low, high, MathUtils.seededRandom());
  const balls = [];
  while (balls.length < count) {
    const radius = 0.05 ** (balls.length / (count - 1));
    const across = () => between(radius - half, half - radius);
    const [x, y, z] = [across(), between(radius, 14 - radius), across()];
    const isClear = (ball) => Math.hypot(ball.x - x, ball.y - y, ball.z - z) > ball.radius + radius;
    if (balls.every(isClear)) balls.push({ x, y, z, radius });
  }
  const entries = balls.map(({ x, y, z, radius }, index) => {
    const [polyhedron, circumradius] = kinds[index % kinds.length];
    const jitter = { rotation: [180, 180, 180] };
    return { class: 'RigidBox', polyhedron, scale: radius / circumradius, position: [x, y, z], jitter };
  });
  return binned(entries, half);
}

/** A square pyramid of one-metre cubes, 5 cm apart, each on four others. What `count` leaves out is its tip. */
function pyramid(count) {
  const cubes = [];
  let base = 0;
  for (let total = 0; total < count; total += base ** 2) base++;
  for (let side = base; side > 0; side--) {
    const along = (index) => 1.05 * (index - (side - 1) / 2);
    for (let index = 0; index < side ** 2; index++) {
      const position = [along(index % side), base - side + 0.5, along(Math.floor(index / side))];
      cubes.push({ class: 'RigidBox', scale: 0.5, position });
    }
  }
  return { scene: sceneOf(cubes.slice(0, count)), reach: (1.05 * base) / 2 };
}

function spheres(count) {
  const { scene, reach } = dodecahedra(count);
  const [{ polyhedron: _, ...heap }, ...walls] = scene.objects;
  return { scene: sceneOf([{ ...heap, shape: 'sphere', scale: 0.5 }, ...walls]), reach };
}

/** Hills in a shallow basin, 100 m across. They are nowhere under 1 m high. */
const heightOfHills = (x, z) =>
  2.2 + 0.002 * (x * x + z * z) + Math.sin(0.4 * x) * Math.cos(0.3 * z) + 0.1 * Math.sin(1.7 * x + 2.1 * z);

/** As an OBJ file of 100,352 triangles. */
function hillsFile(cells = 224) {
  const lines = [];
  for (let row = 0; row <= cells; row++)
    for (let column = 0; column <= cells; column++) {
      const [x, z] = [row, column].map((index) => (100 * index) / cells - 50);
      lines.push(`v ${x} ${heightOfHills(x, z)} ${z}`);
      const corner = 1 + row * (cells + 1) + column;
      if (row > 0 && column > 0)
        for (const side of [
          [-1, -cells - 2],
          [-cells - 2, -cells - 1],
        ])
          lines.push(`f ${corner} ${side.map((step) => corner + step).join(' ')}`);
    }
  return lines.join('\n');
}

/** The five regular solids, 1 m from corner to corner, dropped on hills. `count` is five times a square. */
function hills(count) {
  const side = Math.sqrt(count / 5);
  const spacing = 70 / side;
  const solids = Object.entries(CIRCUMRADII).map(([polyhedron, circumradius], index) => ({
    class: 'RigidBox',
    polyhedron,
    scale: 0.5 / circumradius,
    position: [-35 + (index * spacing) / 5, 10, -35 + (((2 * index) % 5) * spacing) / 5],
    repeat: { count: [side, 1, side], spacing: [spacing, 0, spacing] },
    jitter: { rotation: [180, 180, 180] },
  }));
  const land = { class: 'StaticBox', polyhedron: 'hills.obj', collider: 'exact', position: [0, 0, 0] };
  return {
    scene: sceneOf([...solids, land]),
    reach: 50,
    files: { 'hills.obj': hillsFile() },
    floor: heightOfHills,
  };
}

export const HEAPS = { dodecahedra, mixed, pyramid, spheres, hills };

export function towerScene(height) {
  const repeat = { count: [1, height, 1], spacing: [0, 1, 0] };
  const cubes = {
    class: 'RigidBox',
    scale: 0.5,
    bounciness: 0,
    position: [0, 0.5, 0],
    repeat,
    jitter: [0.02, 0, 0.02],
  };
  return { world: { sleep: false }, objects: [cubes] };
}
