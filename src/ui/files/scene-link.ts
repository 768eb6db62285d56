import { parseJson } from '../../scene/json-source.ts';
import { isFragmentOf, packFragment, unpackFragment } from './fragment.ts';
import { openParcel, type Parcel, type SceneAtStep } from './parcel.ts';

const KIND = 'scene';
const SOURCE = 'The link';

export function isSceneLink(fragment: string): boolean {
  return isFragmentOf(KIND, fragment);
}

export function packSceneLink(parcel: Parcel): Promise<string> {
  return packFragment(KIND, JSON.stringify(parcel));
}

export async function loadSceneLink(fragment: string): Promise<SceneAtStep> {
  return openParcel(SOURCE, parseJson(SOURCE, await unpackFragment(fragment)));
}
