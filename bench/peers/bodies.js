import { MovingObject } from '../../dist/lib/index.js';

/** The package keeps an object's shape and collider under a symbol, and does not export it. */
const traitsOf = (object) =>
  object[Object.getOwnPropertySymbols(object).find(({ description }) => description === 'traits')];

/** The engines that take no plane get this slab for the ground. */
export const GROUND = {
  moves: false,
  position: [0, -5, 0],
  quaternion: [0, 0, 0, 1],
  solid: { halfSize: [2000, 5, 2000], density: 1000, bounciness: 1, friction: 1 },
};

/** A box about the origin goes to each peer as its own box shape, which is its fastest. Anything else is a hull. */
function geometryOf({ polyhedron, scale }, { shape, collider }) {
  if (shape === 'sphere') return { radius: scale[0] };
  const vertices = polyhedron.vertices.map((vertex) => vertex.map((value, axis) => value * scale[axis]));
  // Only Rapier's adapter takes a sphere or a mesh, whose faces must be triangles.
  if (collider === 'exact')
    return { mesh: { vertices, faces: polyhedron.faces.map(({ corners }) => corners) } };
  const halfSize = vertices[0].map(Math.abs);
  const isCorner = (vertex) => vertex.every((value, axis) => Math.abs(value) === halfSize[axis]);
  if (vertices.length === 8 && vertices.every(isCorner)) return { halfSize };
  return { hull: { vertices, faces: polyhedron.faces.map(({ corners }) => corners) } };
}

/** A world's objects as plain data, so that each peer starts from the very same scene. Like bodies share a `solid`. */
export function bodiesOf(world) {
  const solids = new Map();
  return world.objects.map((object) => {
    const moves = object instanceof MovingObject;
    const { polyhedron, scale, density, bounciness, friction } = object;
    if (!solids.has(polyhedron)) solids.set(polyhedron, new Map());
    const variants = solids.get(polyhedron);
    const traits = traitsOf(object);
    const key = [moves, traits.shape, scale, density, bounciness, friction].join();
    // A bouncing box has no mass, and meets only fixed things, so any will do.
    const mass = object.mass ?? 1;
    if (!variants.has(key))
      variants.set(key, { ...geometryOf(object, traits), density, mass, bounciness, friction });
    return {
      moves,
      position: object.position.toArray(),
      quaternion: object.quaternion.toArray(),
      radiansPerSecond: moves ? object.spin.toArray().map((degrees) => (degrees * Math.PI) / 180) : null,
      solid: variants.get(key),
    };
  });
}

/** Builds a peer's shape once for each solid. */
export function sharedShapes(create) {
  const shapes = new Map();
  return ({ solid, moves }) => {
    if (!shapes.has(solid)) shapes.set(solid, create(solid, moves));
    return shapes.get(solid);
  };
}
