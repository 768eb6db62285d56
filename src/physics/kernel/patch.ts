// Where two solids meet: the faces that they turn to each other, clipped along an axis (Sutherland and Hodgman), as
// up to four points. It works on what `separation.ts` has placed and listed.

import { MOST_POINTS } from '../layout';
import { Records, scratch } from './memory';
import { axes, intoB, offset, rotation } from './separation';
import { Face, Shape } from './shape';
import { Vector } from './vector';

/** A face seen more nearly edge on than this has no patch worth clipping. */
const EDGE_ON = 1e-3;

@unmanaged
export class PatchPoint {
  /** On b's surface, in a's frame. */
  x: f64;
  y: f64;
  z: f64;
  /** To a's surface, along the normal. */
  gap: f64;

  @inline get position(): Vector {
    return changetype<Vector>(this);
  }
}

/** From a to b, in a's frame. */
export const normal = scratch<Vector>();
export let points = new Records<PatchPoint>();
let spare = new Records<PatchPoint>();
const reversed = scratch<Vector>();
const wall = scratch<Vector>();
const side = scratch<Vector>();
const floor = scratch<Face>();
floor.y = 1;

/** Finds the points with a gap of at most `reach`, along one of the axes. */
export function findPatch(index: i32, a: Shape, b: Shape, reach: f64): void {
  const axis = axes.at(index);
  intoB(reversed, normal.copy(axis.normal));
  let faceA = index;
  let faceB = index - a.faceCount;
  if (index < a.faceCount) faceB = b.faceTowards(reversed, b.support(reversed, 0), -1);
  else if (faceB < b.faceCount) faceA = a.faceTowards(normal, a.support(normal, 0), -1);
  else {
    faceA = a.faceTowards(normal, axis.startA, axis.endA);
    faceB = b.faceTowards(reversed, axis.startB, axis.endB);
  }
  loadFace(b, faceB);
  const end = a.firstCorner(faceA + 1);
  for (let corner = a.firstCorner(faceA), last = end - 1; corner < end && points.length > 0; last = corner++)
    clip(a.corner(last), a.corner(corner));
  keepWithin(a.face(faceA), reach);
}

/** The same where a is the plane y = 0. Returns the least gap. */
export function findPatchOnPlane(b: Shape, reach: f64): f64 {
  const lowest = b.support(intoB(reversed, normal.copy(floor.normal)), 0);
  loadFace(b, b.faceTowards(reversed, lowest, -1));
  keepWithin(floor, reach);
  return offset.y - reversed.dot(b.vertex(lowest));
}

/** After `findPatch` has found none: one point, at the corner that comes nearest, which has this `gap`. */
export function findCorner(index: i32, a: Shape, b: Shape, gap: f64): void {
  const point = points.add();
  point.gap = gap;
  if (index >= a.faceCount && index < a.faceCount + b.faceCount)
    point.position.copy(a.vertex(a.support(normal, 0))).addScaled(normal, gap);
  else point.position.times(rotation, b.vertex(b.support(reversed, 0))).add(offset);
}

function loadFace(b: Shape, face: i32): void {
  points.length = 0;
  for (let corner = b.firstCorner(face), end = b.firstCorner(face + 1); corner < end; corner++)
    points.add().position.times(rotation, b.corner(corner)).add(offset);
}

function swap(): void {
  const filled = spare;
  spare = points;
  points = filled;
  spare.length = 0;
}

/** Cuts off what lies outside the wall that stands on one side of a's face, along the normal. */
function clip(from: Vector, to: Vector): void {
  const distance = wall.cross(side.difference(to, from), normal).dot(from);
  let last = points.at(points.length - 1).position;
  let lastOut = wall.dot(last) - distance;
  for (let index = 0; index < points.length; index++) {
    const point = points.at(index).position;
    const out = wall.dot(point) - distance;
    if (out * lastOut < 0)
      spare
        .add()
        .position.copy(last)
        .addScaled(side.difference(point, last), lastOut / (lastOut - out));
    if (out <= 0) spare.add().position.copy(point);
    last = point;
    lastOut = out;
  }
  swap();
}

function keepWithin(face: Face, reach: f64): void {
  const cosine = face.normal.dot(normal);
  for (let index = 0; cosine > EDGE_ON && index < points.length; index++) {
    const point = points.at(index);
    point.gap = (face.normal.dot(point.position) - face.offset) / cosine;
    if (point.gap <= reach) keep(point);
  }
  swap();
  if (points.length > MOST_POINTS) reduce();
}

function keep(point: PatchPoint): void {
  const kept = spare.add();
  kept.position.copy(point.position);
  kept.gap = point.gap;
}

/** Keeps the deepest point, the one farthest from it, and the one that adds most area on each side of those. */
function reduce(): void {
  let first = points.at(0);
  for (let index = 1; index < points.length; index++)
    if (points.at(index).gap < first.gap) first = points.at(index);
  let second = first;
  let longest: f64 = 0;
  for (let index = 0; index < points.length; index++) {
    const length = side.difference(points.at(index).position, first.position).dot(side);
    if (length <= longest) continue;
    longest = length;
    second = points.at(index);
  }
  wall.cross(side.difference(second.position, first.position), normal);
  keep(first);
  if (second !== first) keep(second);
  for (let sign = -1.0; sign <= 1; sign += 2) {
    let widest = -1;
    let area = longest * 1e-6;
    for (let index = 0; index < points.length; index++) {
      const out = sign * wall.dot(side.difference(points.at(index).position, first.position));
      if (out <= area) continue;
      area = out;
      widest = index;
    }
    if (widest >= 0) keep(points.at(widest));
  }
  swap();
}
