import { MovingObject } from '../../dist/lib/index.js';

/** A Facetworld world's objects as plain data, so that each peer starts from the very same scene. */
export function bodiesOf(world) {
  const hulls = new Map();
  return world.objects.map((object) => {
    const moves = object instanceof MovingObject;
    const { position, quaternion, scale, shape, bounciness, friction } = object;
    if (!hulls.has(shape)) {
      const vertices = shape.hull.vertices.map((vertex) => vertex.map((value, axis) => value * scale[axis]));
      hulls.set(shape, { vertices, faces: shape.hull.faces.map(({ corners }) => corners) });
    }
    const radiansPerSecond = moves ? object.spin.clone().multiplyScalar(Math.PI / 180) : null;
    // Cubes go to each peer as its own box shape, which is its fastest.
    const hull = shape.hull.faces.length === 6 ? null : hulls.get(shape);
    return { moves, position, quaternion, radiansPerSecond, halfSize: scale, hull, bounciness, friction };
  });
}
