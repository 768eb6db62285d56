/** Raise it whenever rigid bodies come to move differently. The first release's solver was 1. */
export const SOLVER_REVISION = 2;
