/** A point, a direction or a size as plain data: x, y, z. */
export type Triple = readonly [number, number, number];
