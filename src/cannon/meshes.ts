// Our triangle meshes as cannon-es's, which only spheres can touch.

import { Narrowphase, Trimesh } from 'cannon-es';
import { Box3, Vector3 } from 'three';
import type { Mesh } from '../physics/mesh.ts';

/** It counts vertices in 16 bits, and looks through a mesh's whole tree for each sphere near it. */
const TRIANGLES_A_MESH = 256;

/** Several small ones, each about its own middle. */
export function trimeshesOf({ vertices, corners }: Mesh): { shape: Trimesh; centre: Vector3 }[] {
  return Array.from({ length: Math.ceil(corners.length / 3 / TRIANGLES_A_MESH) }, (_, index) => {
    const own = corners.subarray(3 * TRIANGLES_A_MESH * index, 3 * TRIANGLES_A_MESH * (index + 1));
    const points = Array.from(own, (corner) => new Vector3().fromArray(vertices, 3 * corner));
    const centre = new Box3().setFromPoints(points).getCenter(new Vector3());
    const places = points.flatMap((point) => point.sub(centre).toArray());
    return { shape: new Trimesh(places, [...points.keys()]), centre };
  });
}

/** Where a sphere is one of several parts, it would turn the part's offset by the mesh's rotation. */
export class MendedNarrowphase extends Narrowphase {
  override sphereTrimesh(...given: Parameters<Narrowphase['sphereTrimesh']>): true | void {
    const [{ radius }, , centre, , , , body] = given;
    const first = this.result.length;
    const found = super.sphereTrimesh(...given);
    for (let index = first; index < this.result.length; index++) {
      const { ni, ri } = this.result[index];
      centre.vsub(body.position).addScaledVector(radius, ni, ri);
      for (const friction of [2 * index, 2 * index + 1]) this.frictionResult[friction].ri.copy(ri);
    }
    return found;
  }
}
