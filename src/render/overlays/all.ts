// Fetched together, when the first is switched on.
export { contactMarks } from './contact-marks.ts';
export { forceArrows } from './force-arrows.ts';
export { boundsBoxes, colliderPieces, interestOutlines } from './outlines.ts';
export { trails } from './trails.ts';
export { velocityArrows } from './velocity-arrows.ts';
