import {
  DynamicDrawUsage,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  Vector3,
  Vector4,
  type InstancedBufferGeometry,
} from 'three';
import { isClosed } from '../polyhedron/edges.ts';
import type { Polyhedron } from '../polyhedron/polyhedron.ts';
import { NO_COLOR } from './colors.ts';
import { facetGeometry } from './facet-geometry.ts';
import type { FacetMaterials } from './facet-materials.ts';

/** How one copy of a solid is drawn. Each field is a shader attribute of the same name. */
export class Instance {
  readonly origin = new Vector3();
  /** A quaternion, of any length. */
  readonly turn = new Vector4();
  readonly scale = new Vector3();
  /** 0xrrggbb for all faces, or `NO_COLOR`. */
  paint = NO_COLOR;
  /** From 0, through red hot, to white hot at 1. */
  glow = 0;
  wear = 0;
  crackSpacing = 1;
  /** Shifts the pattern of cracks. */
  seed = 0;
}

/** A solid whose `facetGeometry` has been worked out already. */
interface Facets {
  readonly geometry: InstancedBufferGeometry;
  readonly closed: boolean;
}

const SIZES = { origin: 3, turn: 4, scale: 3, paint: 1, glow: 1, wear: 1, crackSpacing: 1, seed: 1 };
const STRIDE = Object.values(SIZES).reduce((sum, size) => sum + size);
const FIRST_CAPACITY = 64;

/** Every copy of one polyhedron, in one draw call. It is filled afresh for each frame. */
export class Batch {
  readonly mesh: Mesh<InstancedBufferGeometry>;
  private count = 0;
  private numbers = new Float32Array(FIRST_CAPACITY * STRIDE);
  private buffer: InstancedInterleavedBuffer;
  private readonly filled = { start: 0, count: 0 };

  constructor(solid: Polyhedron | Facets, materials: FacetMaterials) {
    const { geometry, closed } =
      'geometry' in solid ? solid : { geometry: facetGeometry(solid), closed: isClosed(solid) };
    this.mesh = new Mesh(geometry, closed ? materials.closed : materials.open);
    this.mesh.customDepthMaterial = materials.shadow;
    this.mesh.castShadow = true;
    // The geometry's bounds say nothing of where the copies are.
    this.mesh.frustumCulled = false;
    this.buffer = this.attachBuffer();
  }

  add(instance: Instance): void {
    const at = this.count++ * STRIDE;
    if (at === this.numbers.length) this.grow();
    const { numbers } = this;
    instance.origin.toArray(numbers, at);
    instance.turn.toArray(numbers, at + 3);
    instance.scale.toArray(numbers, at + 7);
    numbers[at + 10] = instance.paint;
    numbers[at + 11] = instance.glow;
    numbers[at + 12] = instance.wear;
    numbers[at + 13] = instance.crackSpacing;
    numbers[at + 14] = instance.seed;
  }

  /** Shows what was added since the last flush. */
  flush(): void {
    this.mesh.visible = this.count > 0;
    this.mesh.geometry.instanceCount = this.count;
    this.filled.count = this.count * STRIDE;
    this.buffer.updateRanges[0] = this.filled;
    this.buffer.needsUpdate = true;
    this.count = 0;
  }

  dispose(): void {
    this.mesh.removeFromParent();
    this.mesh.geometry.dispose();
  }

  private grow(): void {
    const larger = new Float32Array(this.numbers.length * 2);
    larger.set(this.numbers);
    this.numbers = larger;
    // three cannot resize a buffer, and frees one only together with its geometry.
    this.mesh.geometry.dispose();
    this.buffer = this.attachBuffer();
  }

  private attachBuffer(): InstancedInterleavedBuffer {
    const buffer = new InstancedInterleavedBuffer(this.numbers, STRIDE).setUsage(DynamicDrawUsage);
    let offset = 0;
    for (const [name, size] of Object.entries(SIZES)) {
      this.mesh.geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
      offset += size;
    }
    return buffer;
  }
}
