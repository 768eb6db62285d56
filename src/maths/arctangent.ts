/** The angle in radians of (x, y), where neither is negative. Engines round Math.atan2 differently. */
export function arctangent(y: number, x: number): number {
  if (y > x) return Math.PI / 2 - arctangent(x, y);
  // Two halvings bring the tangent under 0.2, where the series is short.
  let tangent = y / x;
  for (let i = 0; i < 2; i++) tangent /= 1 + Math.sqrt(1 + tangent * tangent);
  let sum = 0;
  for (let power = 23; power > 0; power -= 2) sum = 1 / power - tangent * tangent * sum;
  return 4 * tangent * sum;
}
