import { PLACEMENT_PARAMETERS } from '../../world/placement.ts';
import { MAX_OBJECTS } from '../../world/world.ts';
import { noSuchClass, type Classes } from './classes.ts';
import { checkRecord, checkValue, checkValues, shown, warnOfInert } from './values.ts';
import type { Findings } from './findings.ts';
import type { Path } from '../path.ts';
import { copyCount, JITTER_PARAMETER, objectCount, REPEAT_PARAMETERS, type ObjectData } from '../scene.ts';

const OTHER_KEYS = ['class', 'name', 'repeat', 'jitter', 'omit'];

export function checkObjects(findings: Findings, objects: unknown, classes: Classes): void {
  if (!Array.isArray(objects)) {
    const example = '"objects": [{ "class": "BouncingBox", "position": [0, 5, 0] }]';
    return findings.error(['objects'], `a scene needs a list of objects, such as ${example}.`);
  }
  objects.forEach((object, index) => checkObject(findings, ['objects', index], object, classes));
  findings.stopOnErrors();
  checkObjectTotal(findings, objects);
}

export function checkObjectTotal(findings: Findings, objects: readonly ObjectData[]): void {
  let total = 0;
  const tooMany = objects.findIndex((object) => (total += objectCount(object)) > MAX_OBJECTS);
  if (tooMany < 0) return;
  const message = `this makes ${total.toLocaleString('en')} objects, and the limit is 250,000. Use fewer.`;
  findings.error(['objects', tooMany, 'repeat'], message);
}

export function checkObject(findings: Findings, path: Path, object: unknown, classes: Classes): void {
  if (!checkRecord(findings, path, 'an object', object)) return;
  if (object.class === undefined) {
    return findings.error(
      path,
      'this object has no "class" (in lower case). Add one, such as "class": "BouncingBox".',
    );
  }
  const objectClass = typeof object.class === 'string' ? classes.get(object.class) : undefined;
  if (!objectClass) return findings.error([...path, 'class'], noSuchClass(object.class, classes.keys()));

  const { name, parameters, moves } = objectClass;
  const { extends: base, collisions, ...values } = object;
  if (base !== undefined || collisions !== undefined) {
    const key = base === undefined ? 'collisions' : 'extends';
    findings.error([...path, key], `"${key}" belongs to a class, not to one object. Move it to "classes".`);
  }
  checkValues(findings, path, name, values, { ...parameters, ...PLACEMENT_PARAMETERS }, OTHER_KEYS);
  if (typeof (object.name ?? '') !== 'string') {
    findings.error([...path, 'name'], `a name must be text in quotes, not ${shown(object.name)}.`);
  }
  checkGroup(findings, path, parameters.jitter ? { ...object, jitter: undefined } : object);
  warnOfInert(findings, path, name, values, objectClass.inert);
  for (const key of ['velocity', 'spin']) {
    if (object[key] === undefined || moves) continue;
    findings.warn([...path, key], `${name} cannot move, so its ${key} does nothing. A MovingObject can.`);
  }
}

export function checkGroup(
  findings: Findings,
  path: Path,
  { repeat, jitter, omit }: Record<string, unknown>,
): void {
  checkValues(findings, [...path, 'repeat'], 'repeat', repeat, REPEAT_PARAMETERS);
  if (jitter !== undefined) checkValue(findings, [...path, 'jitter'], 'jitter', JITTER_PARAMETER, jitter);
  if (omit === undefined) return;
  findings.stopOnErrors();
  const copies = copyCount({ repeat } as ObjectData);
  const isCopy = (copy: number): boolean => Number.isInteger(copy) && copy >= 0 && copy < copies;
  if (Array.isArray(omit) && omit.every(isCopy) && new Set(omit).size === omit.length) return;
  findings.error([...path, 'omit'], `"omit" must list copies by number, each once, from 0 to ${copies - 1}.`);
}
