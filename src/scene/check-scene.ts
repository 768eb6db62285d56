import { quote } from '../text/problem.ts';
import { didYouMean } from '../text/suggest.ts';
import { GROUND_PARAMETERS, WORLD_PARAMETERS } from '../world/rules.ts';
import { checkClasses } from './check-classes.ts';
import { checkObjects } from './check-objects.ts';
import { checkRecord, checkValues, shown } from './check-values.ts';
import type { Findings } from './findings.ts';
import { CAMERA_PARAMETERS, FORMAT_VERSION, type SceneData } from './scene.ts';

const TEXT_KEYS = ['$schema', 'title', 'description'];
const KEYS = [...TEXT_KEYS, 'version', 'world', 'classes', 'objects', 'camera', 'polyhedra'];

/** Throws an InputError that lists what is wrong, unless `data` is a sound scene. */
export function checkScene(findings: Findings, data: unknown): SceneData {
  if (checkRecord(findings, [], 'a scene', data)) checkVersion(findings, data.version);
  findings.stopOnErrors();
  const scene = data as SceneData;

  for (const [key, value] of Object.entries(scene)) {
    if (!KEYS.includes(key))
      findings.error([key], `a scene has no key ${quote(key)}. ${didYouMean(key, KEYS)}`);
    if (TEXT_KEYS.includes(key) && typeof value !== 'string') {
      findings.error([key], `the ${key} must be text in quotes, not ${shown(value)}.`);
    }
  }
  if (checkValues(findings, ['world'], 'the world', scene.world, WORLD_PARAMETERS, ['ground'])) {
    const { ground } = scene.world;
    if (typeof ground !== 'boolean')
      checkValues(findings, ['world', 'ground'], 'the ground', ground, GROUND_PARAMETERS);
  }
  checkValues(findings, ['camera'], 'the camera', scene.camera, CAMERA_PARAMETERS);
  checkCarriedSolids(findings, scene.polyhedra);
  checkObjects(findings, scene.objects, checkClasses(findings, scene));
  findings.stopOnErrors();
  return scene;
}

function checkVersion(findings: Findings, version: unknown): void {
  if (version === undefined || version === FORMAT_VERSION) return;
  findings.error(
    ['version'],
    typeof version === 'number' && version > FORMAT_VERSION
      ? `this scene is version ${version}, and this Facetworld reads version ${FORMAT_VERSION}. Update Facetworld.`
      : `the version must be ${FORMAT_VERSION}, not ${shown(version)}.`,
  );
}

function checkCarriedSolids(findings: Findings, polyhedra: unknown): void {
  if (polyhedra === undefined || !checkRecord(findings, ['polyhedra'], '"polyhedra"', polyhedra)) return;
  for (const [name, text] of Object.entries(polyhedra)) {
    if (typeof text === 'string') continue;
    findings.error(['polyhedra', name], `${quote(name)} must be the text of a polyhedron file, in quotes.`);
  }
}
