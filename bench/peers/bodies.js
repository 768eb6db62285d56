import { MovingObject } from '../../dist/lib/index.js';

/** A Facetworld world's objects as plain data, so that each peer starts from the very same scene. */
export function bodiesOf(world) {
  return world.objects.map((object) => {
    const moves = object instanceof MovingObject;
    return {
      moves,
      position: object.position,
      quaternion: object.quaternion,
      radiansPerSecond: moves ? object.spin.clone().multiplyScalar(Math.PI / 180) : null,
      halfSize: object.scale,
      bounciness: object.bounciness,
      friction: object.friction,
    };
  });
}
