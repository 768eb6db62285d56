import { InterleavedBufferAttribute, Vector3, type Object3D, type Vector3Like } from 'three';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import { LineSegments2 } from 'three/addons/lines/LineSegments2.js';
import { LineSegmentsGeometry } from 'three/addons/lines/LineSegmentsGeometry.js';

export interface StrokeStyle {
  readonly color: string;
  /** In pixels. */
  readonly width: number;
  /** The most segments in a frame. Any more are left out. */
  readonly capacity: number;
  /** Whether it shows through solids. */
  readonly onTop?: boolean;
}

/** An arrowhead's greatest length, as a share of its distance from the eye. */
const HEAD_SIZE = 0.014;
const [back, side, barb] = [new Vector3(), new Vector3(), new Vector3()];

/** Lines of one colour and width, given afresh in each frame and drawn in one call. */
export class Strokes {
  private readonly lines: LineSegments2;
  private readonly ends: Float32Array;
  private count = 0;

  constructor(parent: Object3D, { color, width, capacity, onTop = false }: StrokeStyle) {
    this.ends = new Float32Array(capacity * 6);
    this.lines = new LineSegments2(
      new LineSegmentsGeometry().setPositions(this.ends),
      // Being transparent puts it after the sky and the solids.
      new LineMaterial({ color, linewidth: width, depthTest: !onTop, depthWrite: false, transparent: true }),
    );
    this.lines.frustumCulled = this.lines.visible = false;
    this.lines.renderOrder = onTop ? 2 : 1;
    parent.add(this.lines);
  }

  get isFull(): boolean {
    return this.count * 6 === this.ends.length;
  }

  line(from: Vector3Like, to: Vector3Like): void {
    const { ends } = this;
    const at = this.count * 6;
    if (this.isFull) return;
    ends[at] = from.x;
    ends[at + 1] = from.y;
    ends[at + 2] = from.z;
    ends[at + 3] = to.x;
    ends[at + 4] = to.y;
    ends[at + 5] = to.z;
    this.count++;
  }

  /** Three segments, with the head turned to face `eye`. */
  arrow(from: Vector3, to: Vector3, eye: Vector3): void {
    const size = Math.min(from.distanceTo(to) * 0.4, eye.distanceTo(to) * HEAD_SIZE);
    if (size === 0) return;
    back.subVectors(from, to).setLength(size);
    side
      .subVectors(eye, to)
      .cross(back)
      .setLength(size / 2);
    this.line(from, to);
    this.line(to, barb.addVectors(to, back).add(side));
    this.line(to, barb.addVectors(to, back).sub(side));
  }

  /** Shows what was given since the last flush, and nothing else. */
  flush(): void {
    const { geometry } = this.lines;
    const starts = geometry.getAttribute('instanceStart');
    this.lines.visible = this.count > 0;
    geometry.instanceCount = this.count;
    if (this.count > 0 && starts instanceof InterleavedBufferAttribute) {
      starts.data.addUpdateRange(0, this.count * 6);
      starts.needsUpdate = true;
    }
    this.count = 0;
  }

  dispose(): void {
    this.lines.removeFromParent();
    this.lines.geometry.dispose();
    this.lines.material.dispose();
  }
}
