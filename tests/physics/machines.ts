// Scenes and rulers for the tests of joints.
import { rigid } from './measures.ts';

export const HANGING = { ground: false, sleep: false };
export const radians = (degrees) => (degrees * Math.PI) / 180;
export const offBy = (value, expected) => Math.abs(value / expected - 1);
export const gapOf = (joint) => joint.pointOnA().distanceTo(joint.pointOnB());

/** The mean time between a series' rises through 0. */
export function periodOf(values, dt) {
  const rises = values.flatMap((value, index) =>
    values[index - 1] < 0 && value >= 0 ? [index - value / (value - values[index - 1])] : [],
  );
  return ((rises.at(-1) - rises[0]) / (rises.length - 1)) * dt;
}

/** Links of 1 kg and 20 cm from the origin along a direction, and a weight at their end. */
export function chainOf(type, count, weight, [x, y] = [0, -1]) {
  const along = (index) => [0.2 * index * x, 0.2 * index * y, 0];
  const rotation = [0, 0, (Math.atan2(y, x) * 180) / Math.PI];
  const objects = Array.from({ length: count + 1 }, (_, index) =>
    rigid({
      name: `link${index}`,
      position: along(index + 0.5),
      rotation,
      scale: index < count ? [0.1, 0.02, 0.02] : 0.1,
      density: index < count ? 3125 : 125 * weight,
    }),
  );
  const joints = objects.map(({ name }, index) => ({
    type,
    a: name,
    ...(index > 0 && { b: `link${index - 1}` }),
    ...(type === 'rod' || type === 'rope' ? index === 0 && { to: [0, 0, 0] } : { at: along(index) }),
  }));
  return { world: HANGING, objects, joints };
}
