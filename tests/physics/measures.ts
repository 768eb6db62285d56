// Rulers that share no code with the engine: all is worked out from a body's corners, pose and speed.
import { MathUtils, Triangle, Vector3 } from 'three';

export const G = 9.81;
export const WEIGHTLESS = { gravity: 0, ground: false };
export const rigid = (more) => ({ class: 'RigidBox', ...more });
export const fixed = (more) => ({ class: 'StaticBox', ...more });

const ownCorners = ({ polyhedron, scale }) =>
  polyhedron.vertices.map((vertex) => new Vector3(...vertex).multiply(new Vector3(...scale)));

export const cornersOf = (object) =>
  ownCorners(object).map((corner) => corner.applyQuaternion(object.quaternion).add(object.position));

export const lowestOf = (object) => Math.min(...cornersOf(object).map(({ y }) => y));

export function trianglesOf(object, points = cornersOf(object)) {
  return object.polyhedron.faces.flatMap(({ corners: [first, ...rest] }) =>
    rest.slice(1).map((corner, index) => new Triangle(points[first], points[rest[index]], points[corner])),
  );
}

/** The volume, the centre, and the second moments about it for each kilogram, summed over tetrahedra. */
function momentsOf(body) {
  let volume = 0;
  const centre = new Vector3();
  const rows = [new Vector3(), new Vector3(), new Vector3()];
  for (const { a, b, c } of trianglesOf(body, ownCorners(body))) {
    const part = a.dot(b.clone().cross(c)) / 6;
    const sum = a.clone().add(b).add(c);
    volume += part;
    centre.addScaledVector(sum, part / 4);
    for (const point of [a, b, c, sum])
      rows.forEach((row, axis) => row.addScaledVector(point, (point.getComponent(axis) * part) / 20));
  }
  centre.divideScalar(volume);
  rows.forEach((row, axis) => row.divideScalar(volume).addScaledVector(centre, -centre.getComponent(axis)));
  return { volume, centre, rows };
}

/** Gives a function that reads the body's energy in joules, with no potential at y = 0. */
export function energyMeter(body) {
  const { volume, centre, rows } = momentsOf(body);
  const trace = rows[0].x + rows[1].y + rows[2].z;
  return () => {
    const spin = body.spin.clone().multiplyScalar(MathUtils.DEG2RAD);
    const arm = centre.clone().applyQuaternion(body.quaternion);
    const velocity = spin.clone().cross(arm).add(body.velocity);
    spin.applyQuaternion(body.quaternion.clone().invert());
    const turning = trace * spin.lengthSq() - spin.dot(new Vector3(...rows.map((row) => row.dot(spin))));
    const potential = body.world.gravity * (body.position.y + arm.y);
    return volume * body.density * ((velocity.lengthSq() + turning) / 2 + potential);
  };
}

/** What `read` gives now, and after each step. */
export function trace(world, seconds, read) {
  const values = [read()];
  for (let step = Math.round(seconds / world.dt); step > 0; step--) {
    world.step();
    values.push(read());
  }
  return values;
}

/** The most that a series rises above any earlier value, as a share of its first. NaN if it holds one. */
export function largestGain(values) {
  let [least, gain] = [values[0], 0];
  for (const value of values) [least, gain] = [Math.min(least, value), Math.max(gain, value - least)];
  return gain / values[0];
}

export const isStill = ({ velocity, spin }) => velocity.length() < 1e-4 && spin.length() < 0.1;

export const posesOf = (objects) => objects.map(({ position, quaternion }) => [...position, ...quaternion]);

/** A file of points: `sides` of them round the y axis for each [radius, y]. */
export function ringsFile(sides, rings) {
  const rows = rings.flatMap(([radius, y]) =>
    Array.from({ length: radius > 0 ? sides : 1 }, (_, index) => {
      const angle = (2 * Math.PI * index) / sides;
      return [radius * Math.cos(angle), y, radius * Math.sin(angle)].map((value) => value.toFixed(12));
    }),
  );
  return ['x,y,z', ...rows].join('\n');
}

/** For fast-check. PHYSICS_RUNS=50 makes fifty times as many runs. */
export const seeded = (runs) => ({
  seed: 1,
  numRuns: runs * Number(process.env.PHYSICS_RUNS ?? 1),
  endOnFailure: true,
});
