import { quote } from '../../text/problem.ts';
import { didYouMean } from '../../text/suggest.ts';
import type { Parameter, ParameterTable } from '../../world/parameter.ts';
import { PLACEMENT_PARAMETERS } from '../../world/placement.ts';
import { MAX_PARTS, PART_PARAMETERS } from '../../world/traits.ts';
import type { Findings } from './findings.ts';
import { isRecord, type Path } from '../path.ts';

/** A value, as a message shows it. */
export function shown(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  const text = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? 'nothing');
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

/** What a parameter accepts, in words. */
export function accepted(parameter: Parameter): string {
  const orNull = 'nullMeans' in parameter ? `, or null (${parameter.nullMeans})` : '';
  switch (parameter.type) {
    case 'number':
      return `a ${parameter.whole ? 'whole ' : ''}number ${inRange(parameter.range)}${orNull}`;
    case 'triple':
      return `three ${parameter.whole ? 'whole ' : ''}numbers [x, y, z]${parameter.range[0] < 0 ? '' : `, each ${inRange(parameter.range)}`}${orNull}`;
    case 'scale':
      return 'one number or three, above 0';
    case 'boolean':
      return 'true or false';
    case 'text':
      return 'text in quotes';
    case 'class':
      return 'the name of a class';
    case 'jitter':
      return 'three numbers, or three each for "position", "rotation", "velocity" and "spin"';
    case 'choice':
      return `one of ${[...parameter.choices()].map(quote).join(', ')}`;
    case 'params':
      return 'names with plain values, like { "seed": 7 }';
    case 'parts':
      return 'a list like [{ "shape": "sphere", "position": [0, 1, 0] }]';
    case 'color':
      return 'a colour like "#e0603c"';
    case 'polyhedron':
      return 'a file name like "gem.f3d"';
  }
}

function inRange([low, high]: readonly [number, number]): string {
  if (high >= 1e9) return low <= -1e9 ? 'of any size' : `from ${low} up`;
  return `from ${low} to ${high}`;
}

function fits(parameter: Parameter, value: unknown): boolean {
  switch (parameter.type) {
    case 'boolean':
      return typeof value === 'boolean';
    case 'text':
    case 'class':
      return typeof value === 'string';
    case 'jitter':
      return fits(PLACEMENT_PARAMETERS.position, value);
    case 'choice':
      return [...parameter.choices()].includes(value as string);
    case 'params':
      return (
        isRecord(value) &&
        Object.values(value)
          .flat()
          .every((item) => typeof item !== 'object')
      );
    case 'parts':
      return Array.isArray(value);
    case 'color':
      return value === null || (typeof value === 'string' && /^#[\da-f]{6}$/i.test(value));
    case 'polyhedron':
      return value === null || (typeof value === 'string' && value.trim() !== '');
  }
  const { range, whole } = parameter;
  const isNumber = (item: unknown): boolean =>
    typeof item === 'number' && item >= range[0] && item <= range[1] && (!whole || Number.isInteger(item));
  if (value === null) return 'nullMeans' in parameter && !!parameter.nullMeans;
  if (parameter.type === 'number') return isNumber(value);
  if (parameter.type === 'scale' && isNumber(value)) return true;
  return Array.isArray(value) && value.length === 3 && value.every(isNumber);
}

export function checkValue(
  findings: Findings,
  path: Path,
  label: string,
  parameter: Parameter,
  value: unknown,
): void {
  if (parameter.type === 'jitter' && isRecord(value)) {
    return void checkValues(findings, path, 'jitter', value, PLACEMENT_PARAMETERS);
  }
  if (parameter.type === 'parts' && Array.isArray(value)) return checkParts(findings, path, label, value);
  if (fits(parameter, value)) return;
  const limit = 'range' in parameter ? parameter.range[1] : Infinity;
  const tooLarge =
    limit >= 1e9 && [value].flat().some((item) => typeof item === 'number' && Math.abs(item) > limit);
  const wanted = tooLarge ? `within ${limit.toExponential(0)} of 0` : accepted(parameter);
  const nearest = parameter.type === 'choice' ? didYouMean(value, parameter.choices(), '') : '';
  findings.error(path, `${label} must be ${wanted}, not ${shown(value)}. ${nearest}`.trim());
}

function checkParts(findings: Findings, path: Path, label: string, parts: readonly unknown[]): void {
  if (parts.length > MAX_PARTS) {
    const advice = 'Use fewer, or put several in one polyhedron file.';
    return findings.error(path, `${label} are ${parts.length}, and the limit is ${MAX_PARTS}. ${advice}`);
  }
  parts.forEach((item, index) => {
    const part: unknown = item ?? null;
    if (!checkValues(findings, [...path, index], 'a part', part, PART_PARAMETERS)) return;
    if (!part.polyhedron || (part.shape !== 'sphere' && part.shape !== 'cylinder')) return;
    findings.error(
      [...path, index, 'polyhedron'],
      `a part is either a ${part.shape} or the polyhedron ${shown(part.polyhedron)}. Take one of them out.`,
    );
  });
}

export function checkRecord(
  findings: Findings,
  path: Path,
  label: string,
  value: unknown,
): value is Record<string, unknown> {
  if (!isRecord(value)) findings.error(path, `${label} must be written in { }, not as ${shown(value)}.`);
  return isRecord(value);
}

/** Checks a `{ }` of parameter values, if there is one. The caller checks any `otherKeys` itself. */
export function checkValues(
  findings: Findings,
  path: Path,
  owner: string,
  values: unknown,
  parameters: ParameterTable,
  otherKeys: readonly string[] = [],
): values is Record<string, unknown> {
  if (values === undefined || !checkRecord(findings, path, owner, values)) return false;
  for (const [name, value] of Object.entries(values)) {
    if (Object.hasOwn(parameters, name)) {
      checkValue(findings, [...path, name], `${owner}'s ${name}`, parameters[name], value);
    } else if (!otherKeys.includes(name)) {
      const nearest = didYouMean(name, [...Object.keys(parameters), ...otherKeys]);
      findings.error([...path, name], `${owner} has no parameter ${quote(name)}. ${nearest}`);
    }
  }
  return true;
}
