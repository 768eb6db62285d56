import {
  BufferGeometry,
  CanvasTexture,
  Float32BufferAttribute,
  Group,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  Quaternion,
  SRGBColorSpace,
  Vector3,
} from 'three';
import { faceNormal } from '../polyhedron/measures.ts';
import type { Polyhedron } from '../polyhedron/polyhedron.ts';
import { mean } from '../polyhedron/vectors.ts';
import type { Instance } from './batch.ts';

const MAX_FACES = 120;
/** For each solid. */
const MAX_COPIES = 2000;
/** The numerals share one texture, of so many cells each way, and so many pixels a cell. */
const [CELLS, CELL] = [11, 93];
/** The corners of two triangles that make a square. */
const SQUARE = [0, 1, 3, 0, 3, 2];

const [matrix, turn] = [new Matrix4(), new Quaternion()];

/** Each face's index, on the objects that are `numbered`: one draw call for all the copies of a solid. */
export class FaceNumbers {
  readonly group = new Group();
  private readonly batches = new Map<Polyhedron, { mesh: InstancedMesh; added: number }>();
  private material: MeshBasicMaterial | null = null;

  add(polyhedron: Polyhedron, { origin, turn: { x, y, z, w }, scale }: Instance): void {
    if (polyhedron.faces.length > MAX_FACES) return;
    let batch = this.batches.get(polyhedron);
    if (!batch) {
      const mesh = new InstancedMesh(squaresOn(polyhedron), (this.material ??= numerals()), MAX_COPIES);
      mesh.frustumCulled = false;
      this.group.add(mesh);
      this.batches.set(polyhedron, (batch = { mesh, added: 0 }));
    }
    if (batch.added === MAX_COPIES) return;
    batch.mesh.setMatrixAt(batch.added++, matrix.compose(origin, turn.set(x, y, z, w).normalize(), scale));
  }

  /** Shows what was added since the last flush, and frees the rest. */
  flush(): void {
    for (const [polyhedron, batch] of this.batches) {
      const { mesh, added } = batch;
      mesh.count = added;
      mesh.instanceMatrix.needsUpdate = true;
      batch.added = 0;
      if (added > 0) continue;
      mesh.removeFromParent().dispose();
      mesh.geometry.dispose();
      this.batches.delete(polyhedron);
    }
  }

  dispose(): void {
    this.flush();
    this.material?.map?.dispose();
    this.material?.dispose();
  }
}

/** A square on each face, standing on the face's nearest side, that shows the face's cell. */
function squaresOn(polyhedron: Polyhedron): BufferGeometry {
  const positions: number[] = [];
  const uvs: number[] = [];
  polyhedron.faces.forEach((face, index) => {
    const corners = face.corners.map((corner) => polyhedron.vertices[corner]);
    const centre = new Vector3(...mean(corners));
    const [up] = corners
      .map((corner, i) => {
        const start = new Vector3(...corner);
        const along = new Vector3(...corners[(i + 1) % corners.length]).sub(start);
        return centre.clone().sub(start).projectOnPlane(along).multiplyScalar(0.85);
      })
      .sort((a, b) => a.lengthSq() - b.lengthSq());
    const right = up.clone().cross(new Vector3(...faceNormal(polyhedron, face)));
    for (const corner of SQUARE) {
      const [u, v] = [corner & 1, corner >> 1];
      positions.push(
        ...centre
          .clone()
          .addScaledVector(right, 2 * u - 1)
          .addScaledVector(up, 2 * v - 1),
      );
      uvs.push(((index % CELLS) + u) / CELLS, 1 - (Math.floor(index / CELLS) + 1 - v) / CELLS);
    }
  });
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('uv', new Float32BufferAttribute(uvs, 2));
}

/** White with a dark rim, which shows on any colour. */
function numerals(): MeshBasicMaterial {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: CELLS * CELL,
    height: CELLS * CELL,
  });
  const pen = canvas.getContext('2d');
  const font = 'bold 66px system-ui, sans-serif';
  for (let index = 0; pen && index < MAX_FACES; index++) {
    Object.assign(pen, {
      font,
      textAlign: 'center',
      fillStyle: '#fff',
      strokeStyle: '#1d2330',
      lineWidth: 8,
      lineJoin: 'round',
    });
    // A full stop tells 6 from 9.
    const text = `${index}`.replace(/^[69]+$/, '$&.');
    const [x, y] = [((index % CELLS) + 0.5) * CELL, (Math.floor(index / CELLS) + 0.76) * CELL];
    pen.strokeText(text, x, y, 0.82 * CELL);
    pen.fillText(text, x, y, 0.82 * CELL);
  }
  return new MeshBasicMaterial({
    map: Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 }),
    transparent: true,
    depthWrite: false,
    polygonOffset: true,
    polygonOffsetFactor: -1,
    polygonOffsetUnits: -4,
  });
}
