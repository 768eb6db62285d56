// Open sheets of many triangles, and worlds that have them.
import { createWorld, loadScene } from '../../src/index.ts';

/** An OBJ file of `rows` by `columns` cells, two triangles each. `pointAt` takes two shares from 0 to 1. */
export function sheetFile(rows, columns, pointAt, { wraps = false } = {}) {
  const across = wraps ? columns : columns + 1;
  const number = (row, column) => 1 + row * across + (column % across);
  const lines = [];
  for (let row = 0; row <= rows; row++)
    for (let column = 0; column < across; column++)
      lines.push(`v ${pointAt(row / rows, column / columns).join(' ')}`);
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++) {
      const [first, opposite] = [number(row, column), number(row + 1, column + 1)];
      lines.push(`f ${first} ${number(row, column + 1)} ${opposite}`);
      lines.push(`f ${first} ${opposite} ${number(row + 1, column)}`);
    }
  return lines.join('\n');
}

/** Turned about y. `profile` gives a radius and a height for a share from 0 to 1. */
export function turnedFile(rows, columns, profile) {
  const pointAt = (along, round) => {
    const [radius, y] = profile(along);
    return [radius * Math.cos(2 * Math.PI * round), y, radius * Math.sin(2 * Math.PI * round)];
  };
  return sheetFile(rows, columns, pointAt, { wraps: true });
}

export const sheet = (more) => ({ class: 'StaticBox', polyhedron: 'sheet.obj', collider: 'exact', ...more });

export async function worldWithSheet(text, scene) {
  const readFile = (path) => (path === 'sheet.obj' ? text : undefined);
  return createWorld(await loadScene(JSON.stringify(scene), { readFile }));
}
