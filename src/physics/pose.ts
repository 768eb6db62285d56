export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export interface Rotation extends Point {
  readonly w: number;
}

/** Writes a rotation's 3 by 3 matrix, row by row. */
export function writeMatrix({ x, y, z, w }: Rotation, matrix: Float64Array): void {
  matrix[0] = 1 - 2 * (y * y + z * z);
  matrix[1] = 2 * (x * y - w * z);
  matrix[2] = 2 * (x * z + w * y);
  matrix[3] = 2 * (x * y + w * z);
  matrix[4] = 1 - 2 * (x * x + z * z);
  matrix[5] = 2 * (y * z - w * x);
  matrix[6] = 2 * (x * z - w * y);
  matrix[7] = 2 * (y * z + w * x);
  matrix[8] = 1 - 2 * (x * x + y * y);
}
