import { areaOf, outOfFrame, patchOf, span, type Patch, type Point } from './plane.ts';

/** In millimetres: enough to glue. */
export const FULL_HEIGHT = 8;
/** How steeply an end rises from its edge. The shallow ones go into the narrow gap between two faces. */
const SLOPES = [1.2, 0.55, 0.3, 0.19, 0.1];
const HEIGHTS = [1, 0.6, 0.35];

/** The tab that an edge must have room for, on the outer side of the line from `a` to `b`. */
export function leastTab(a: Point, b: Point): Patch {
  const slope = Math.min(...SLOPES);
  return tabOn(a, b, Math.min(...HEIGHTS), slope, slope);
}

/** Every tab that the edge could have, the largest first. */
export function tabsOn(a: Point, b: Point): Patch[] {
  return HEIGHTS.flatMap((height) =>
    SLOPES.flatMap((first) => SLOPES.map((second) => tabOn(a, b, height, first, second))),
  )
    .map((tab) => ({ tab, area: areaOf(tab.outline) }))
    .sort((one, other) => other.area - one.area)
    .map(({ tab }) => tab);
}

/** Its outline starts with its base. */
function tabOn(a: Point, b: Point, share: number, first: number, second: number): Patch {
  const length = span(a, b);
  // The ends take up at most nine tenths of the edge, so that they never cross.
  const height = Math.min(
    share * Math.min(FULL_HEIGHT, 0.3 * length),
    (0.9 * length) / (1 / first + 1 / second),
  );
  const top: Point[] = [
    [length - height / first, height],
    [height / second, height],
  ];
  return patchOf([b, a, ...top.map(outOfFrame(b, a))]);
}
