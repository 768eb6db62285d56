import type { Polyhedron } from '../polyhedron.ts';
import { SOLIDS_BY_SPELLING, spelling } from './catalogue.ts';

/** The comment at the head of a made file. `seedFile` is where the seed came from, if the recipe names none. */
export function describeMade(recipe: string, { vertices, faces }: Polyhedron, seedFile?: string): string {
  const text = recipe.trim().replace(/\s+/g, ' ');
  const edges = vertices.length + faces.length - 2;
  return [
    seedFile === undefined ? headline(text) : `Made from ${seedFile} by the operators "${text}".`,
    `It has ${vertices.length} vertices, ${edges} edges and ${faces.length} faces.`,
    'Its centre of mass is at the origin, and its nearest face is 1 from there. y is up.',
    '',
    'To make a solid of your own, copy this file, edit it, and run: npx facetworld check FILE',
  ].join('\n');
}

function headline(text: string): string {
  const named = SOLIDS_BY_SPELLING.get(spelling(text));
  if (!named) return `${text} in Conway notation.`;
  const { name, title, family, recipe } = named;
  if (family === 'Other') return `${title}.`;
  if (family === 'Johnson') return `${title}: Johnson solid ${name}.`;
  if (family !== 'Dice') return `${title}: one of the ${family} solids, ${recipe} in Conway notation.`;
  const last = Number(name.slice(1)) - 1;
  return name === 'd4' ? `${title}.` : `${title}. Counted from 0, opposite faces add up to ${last}.`;
}
