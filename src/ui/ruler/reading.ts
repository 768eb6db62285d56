import { MathUtils, type Vector3 } from 'three';

/** Of the length. A depth of less than this changes it by under 1 in 20,000. */
const NO_DEPTH = 0.01;

function lengthText(metres: number): string {
  if (metres < 5e-7) return '0 m';
  if (metres < 0.01) return `${(metres * 1000).toFixed(3)} mm`;
  return `${metres < 1000 ? metres.toPrecision(4) : metres.toFixed(1)} m`;
}

function textOf(span: Vector3): string {
  const slope = MathUtils.radToDeg(Math.atan2(Math.abs(span.y), Math.hypot(span.x, span.z)));
  const length = lengthText(span.length());
  return length === '0 m' ? length : `${length} · ${slope.toFixed(1)}°`;
}

/**
 * The length of a span and its angle to the level. `sight` is the direction of a flat view: if the span also runs
 * along that, a second line gives what is seen, since the first would disagree with the squared paper.
 */
export function readingOf(span: Vector3, sight?: Vector3): string[] {
  if (!sight || Math.abs(span.dot(sight)) <= NO_DEPTH * span.length()) return [textOf(span)];
  const seen = span.clone().projectOnPlane(sight);
  // From above, everything looks level.
  return [textOf(span), `Seen flat: ${Math.abs(sight.y) > 0.5 ? lengthText(seen.length()) : textOf(seen)}`];
}
