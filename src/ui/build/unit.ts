import { Vector3 } from 'three';
import { plainData } from '../../scene/formulas/loading.ts';
import { CAMERA_PARAMETERS, type SceneData } from '../../scene/scene.ts';

/** The unit of building, in metres. It follows the scene's own camera and not the user's, so that zooming in does not shrink the wheels. */
export function unitOf(data: SceneData): number {
  const { camera } = plainData(data);
  const { position = CAMERA_PARAMETERS.position.default, target = CAMERA_PARAMETERS.target.default } =
    camera ?? {};
  const distance = new Vector3(...position).distanceTo(new Vector3(...target)) || 1;
  const decade = 10 ** Math.floor(Math.log10(distance / 5));
  return distance < 10 * decade ? decade * 0.4 : decade;
}

/** The spacing of the grid that things snap to. */
export function gridOf(data: SceneData): number {
  return unitOf(data) / 4;
}
