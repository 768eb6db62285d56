import { Group, type Object3D } from 'three';
import type { Polyhedron } from '../polyhedron/polyhedron.ts';
import { borrowing } from '../world/custody.ts';
import type { WorldObject } from '../world/world-object.ts';
import type { World } from '../world/world.ts';
import { Batch, Instance } from './batch.ts';
import { Bursts } from './bursts.ts';
import { packColor } from './colors.ts';
import { FaceNumbers } from './face-numbers.ts';
import type { FacetMaterials } from './facet-materials.ts';
import { Labels } from './labels.ts';
import { Poses } from './poses.ts';
import { crackSpacingOf, wearOf } from './wear.ts';

const FLASH_SECONDS = 0.35;
/** Short of white heat, so that an object which keeps noticing keeps its facets. */
const FLASH_GLOW = 0.8;

const instance = new Instance();
const flush = (batch: Batch): void => batch.flush();

/**
 * The picture of one world's objects. Each frame deals them afresh into one batch per polyhedron, so there is
 * nothing to keep in step when they join, leave or change.
 */
export class WorldView {
  readonly world: World;
  readonly group = new Group();

  private readonly materials: FacetMaterials;
  private readonly batches = new Map<Polyhedron, Batch>();
  private readonly poses = new Poses();
  private readonly labels = new Labels();
  private readonly numbers = new FaceNumbers();
  private readonly bursts: Bursts;
  private sweptFor: readonly WorldObject[] | null = null;

  constructor(world: World, materials: FacetMaterials) {
    this.world = world;
    this.materials = materials;
    this.bursts = new Bursts(world, materials);
    this.group.add(this.bursts.batch.mesh, this.labels.group, this.numbers.group);
    this.rememberPoses();
  }

  rememberPoses(): void {
    borrowing(() => this.poses.remember(this.world));
    this.bursts.retire();
  }

  update(blend: number): void {
    const { world } = this;
    const time = this.poses.begin(world, blend);
    borrowing(() => this.deal(world.objects, time));
    borrowing(() => this.deal(world.pending, time));
    this.batches.forEach(flush);
    this.labels.flush();
    this.numbers.flush();
    this.bursts.update(time);
    if (this.sweptFor !== world.objects) this.sweep();
  }

  poseOf(object: WorldObject, blend: number, { position, quaternion }: Object3D): void {
    const { origin, turn } = instance;
    this.poses.begin(this.world, blend);
    this.poses.interpolate(object, instance);
    position.copy(origin);
    quaternion.set(turn.x, turn.y, turn.z, turn.w).normalize();
  }

  dispose(): void {
    for (const batch of this.batches.values()) batch.dispose();
    this.bursts.dispose();
    this.labels.dispose();
    this.numbers.dispose();
    this.group.removeFromParent();
  }

  private deal(objects: readonly WorldObject[], time: number): void {
    const { steps, dt } = this.world;
    let polyhedron: Polyhedron | undefined;
    let batch: Batch | undefined;
    for (let index = 0; index < objects.length; index++) {
      const object = objects[index];
      if (!object.alive) continue;
      // Neighbours mostly share a solid, which saves the look-up.
      if (!batch || object.polyhedron !== polyhedron) batch = this.batchFor((polyhedron = object.polyhedron));

      this.poses.interpolate(object, instance);
      instance.scale.fromArray(object.scale);
      instance.paint = packColor(object.color);
      instance.glow = object.noticedAt < 0 ? 0 : flashAfter((steps - object.noticedAt) * dt);
      instance.wear = wearOf(object, time);
      instance.crackSpacing = instance.wear > 0 ? crackSpacingOf(object) : 1;
      instance.seed = (object.id % 32) * 3.7;
      batch.add(instance);
      if (object.label) this.labels.add(object, instance);
      if (object.numbered) this.numbers.add(object.polyhedron, instance);
    }
  }

  private batchFor(polyhedron: Polyhedron): Batch {
    let batch = this.batches.get(polyhedron);
    if (!batch) {
      batch = new Batch(polyhedron, this.materials);
      this.batches.set(polyhedron, batch);
      this.group.add(batch.mesh);
    }
    return batch;
  }

  /** Frees the batches of solids that an edit has replaced. One that is only empty for now is kept. */
  private sweep(): void {
    this.sweptFor = this.world.objects;
    for (const [polyhedron, batch] of this.batches) {
      if (batch.mesh.visible || [...this.world.rules.solids.values()].includes(polyhedron)) continue;
      batch.dispose();
      this.batches.delete(polyhedron);
    }
  }
}

function flashAfter(seconds: number): number {
  return FLASH_GLOW * Math.max(1 - seconds / FLASH_SECONDS, 0);
}
