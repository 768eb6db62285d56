import { worldOf as plain } from '../worlds.ts';
export async function worldOf({ joints = [], ...data }) {
  const world = await plain(data);
  for (const { a, b, at, to, axis, ...settings } of joints) {
    const [A, B] = [world.named(a), b ? world.named(b) : null];
    world.joints.add({
      settings,
      a: A,
      b: B,
      at: at ?? A.position.toArray(),
      to: to ?? B?.position.toArray(),
      axis: axis ?? (settings.type === 'hinge' ? [0, 0, 1] : [1, 0, 0]),
    });
  }
  return world;
}
