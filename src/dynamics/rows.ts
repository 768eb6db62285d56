// The solver's flat arrays. Its passes run over them a dozen times a step, so nothing there is an object.

/** Per body: velocity and spin, then how far it has moved and turned in this step. */
export const SPIN = 3;
export const MOVED = 6;
export const TURNED = 9;
export const MOTION_SIZE = 12;
/** Inverse mass, then the inverse inertia in the world's frame: xx, xy, xz, yy, yz, zz. */
export const GIVE_SIZE = 7;

// A contact begins with these, and its points follow.
export const BODY_A = 0;
export const BODY_B = 1;
export const POINT_COUNT = 2;
export const NORMAL = 3;
/** How each body gives way, laid out as above. Zeros for one that is not pushed. */
export const GIVE_A = 6;
export const GIVE_B = 13;
/** From each centre of mass to the middle of the patch, where friction acts. */
export const ARM_A = 20;
export const ARM_B = 23;
export const SLIDE_MASS = 26;
export const TWIST_MASS = 27;
export const GRIP = 28;
/** The friction impulse on b, and the twist. */
export const FRICTION = 29;
export const TWIST = 32;
export const CONTACT_SIZE = 33;

// A point.
/** Each arm crossed with the normal, and the spin that a unit impulse gives. */
export const LEVER_A = 0;
export const LEVER_B = 3;
export const KICK_A = 6;
export const KICK_B = 9;
export const MASS = 12;
export const GAP = 13;
export const IMPULSE = 14;
/** Its distance from the middle of the patch. */
export const RADIUS = 15;
/** The speed at which it is to leave, if it hits. */
export const REBOUND = 16;
/** The sum of its impulses over this step's substeps. */
export const FELT = 17;
export const POINT_SIZE = 18;

/** How fast a point is parting, or with `MOVED` as the part, how far it has parted. */
export function parting(
  rows: Float64Array,
  contact: number,
  point: number,
  motion: Float64Array,
  part = 0,
): number {
  const a = (rows[contact + BODY_A] | 0) + part;
  const b = (rows[contact + BODY_B] | 0) + part;
  let sum = 0;
  for (let k = 0; k < 3; k++) {
    sum += rows[contact + NORMAL + k] * (motion[b + k] - motion[a + k]);
    sum +=
      rows[point + LEVER_B + k] * motion[b + SPIN + k] - rows[point + LEVER_A + k] * motion[a + SPIN + k];
  }
  return sum;
}

export function nextContact(rows: Float64Array, contact: number): number {
  return contact + CONTACT_SIZE + (rows[contact + POINT_COUNT] | 0) * POINT_SIZE;
}
