import { BoxGeometry, CanvasTexture, Mesh, MeshBasicMaterial, PlaneGeometry, SRGBColorSpace } from 'three';

/** three lowers this to what the GPU offers. */
const ANISOTROPY = 16;

/** A canvas shown in the world, unlit and so in its true colours. It is 1 by 1 until it is scaled. */
export class Screen {
  // The offset keeps it in front of the slab that it lies on, from any distance.
  readonly mesh = new Mesh(
    new PlaneGeometry(),
    new MeshBasicMaterial({ polygonOffset: true, polygonOffsetFactor: -1, polygonOffsetUnits: -4 }),
  );
  private backing: Mesh<BoxGeometry, MeshBasicMaterial> | null = null;
  private size = '';

  /** Call it only when the canvas has been painted: each call is an upload. */
  show(canvas: HTMLCanvasElement): void {
    const { material } = this.mesh;
    const size = `${canvas.width} by ${canvas.height}`;
    // A texture cannot change its size.
    if (material.map?.image !== canvas || size !== this.size) {
      material.map?.dispose();
      material.map = Object.assign(new CanvasTexture(canvas), {
        colorSpace: SRGBColorSpace,
        anisotropy: ANISOTROPY,
      });
      material.needsUpdate = true;
      this.size = size;
    }
    material.map.needsUpdate = true;
  }

  /** Gives it a frame of its own, so many metres wide, where no object of the world is behind it. */
  frame(color: string, border: number): void {
    this.backing ??= new Mesh(new BoxGeometry().translate(0, 0, -0.5), new MeshBasicMaterial());
    const { x, y } = this.mesh.scale;
    this.backing.scale.set(1 + (2 * border) / x, 1 + (2 * border) / y, 2 * border);
    this.backing.material.color.set(color);
    this.backing.castShadow = true;
    if (!this.backing.parent) this.mesh.add(this.backing);
  }

  dispose(): void {
    this.mesh.removeFromParent();
    this.mesh.material.map?.dispose();
    for (const part of [this.mesh, this.backing]) {
      part?.geometry.dispose();
      part?.material.dispose();
    }
  }
}
