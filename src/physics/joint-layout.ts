// A joint's record, in doubles from its handle. Both TypeScript and AssemblyScript compile this file.

// Its types, in the order of `JOINT_TYPES`.
export const BALL = 0;
export const HINGE = 1;
export const SLIDER = 2;
export const WELD = 3;
export const ROD = 4;
export const ROPE = 5;
export const SPRING = 6;

/** A point and a rotation in each body's own frame. The joint's axis is that rotation's x. */
export const FRAME_A = 0;
export const FRAME_B = 7;
/** The range of a hinge's angle in radians, or of a slider's place. The most is also a rod's, rope's or spring's length. */
export const LEAST = 14;
export const MOST = 15;
/** A motor's speed, and its greatest torque or force. With no motor, that is 0. */
export const SPEED = 16;
export const STRENGTH = 17;
export const STIFFNESS = 18;
export const DAMPING = 19;
export const BREAKS_AT = 20;
// The kernel moves the rest on.
/** The force on a. */
export const REACTION = 21;
/** A hinge's, in degrees. */
export const ANGLE = 24;
/** 1 once it has broken. */
export const BROKEN = 25;
export const JOINT_RECORD_SIZE = 26;
