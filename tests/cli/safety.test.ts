import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, linkSync, openSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { encodingOf, writeEncoded } from '../../src/polyhedron/formats/encoding.ts';
import { facetworld, facetworldProcess, folderWith } from '../command.ts';
import { box, f3dText, load, offText } from '../polyhedron/solids.ts';

const FILES = {
  'a.off': offText(box(2, 3, 5)),
  'a.json': JSON.stringify({ objects: [{ class: 'StaticBox', polyhedron: 'a.off' }] }),
  'a.html': '<applet><param name=BouncingBoxWorld_gravity value=5></applet>',
};

function start(line, folder) {
  const child = spawn(process.execPath, [resolve('bin/facetworld.js'), ...line.split(' ')], { cwd: folder });
  onTestFinished(() => void child.kill());
  return { child, exit: once(child, 'exit') };
}

test.each([
  ['export a.html -o out.html', 'a.html'],
  ['export a.json -o out.html', 'a.off'],
  ['run a.json --seconds 1 --trace out.csv', 'a.json'],
  ['run a.json --seconds 1 --trace out.csv', 'a.off'],
  ['run a.off --seconds 1 --trace out.csv', 'a.off'],
  ['net a.off -o out.svg', 'a.off'],
  ['convert a.off out.obj', 'a.off'],
  ['make t --from a.off -o out.off', 'a.off'],
])('%s is refused when its output is a link to %s', async (line, input) => {
  for (const link of [symlinkSync, linkSync]) {
    const [folder, args] = [folderWith(FILES), line.split(' ')];
    link(join(folder, input), join(folder, args.at(-1)));
    const { status, stderr } = await facetworld(args, folder);
    expect([status, stderr]).toEqual([2, expect.stringContaining('would write over')]);
    expect(readFileSync(join(folder, input), 'utf8')).toBe(FILES[input]);
  }
});

test.each([
  ['convert IN ./IN --centre', 'binary', 'binary'],
  ['convert IN IN --centre', 'text', 'text'],
  ['convert IN IN --text', 'binary', 'text'],
  ['make d --from IN -o IN', 'binary', 'binary'],
])('%s turns %s into %s', async (line, before, after) => {
  for (const file of ['a.stl', 'a.ply']) {
    const old = Buffer.from(writeEncoded(file, load(box(2, 3, 5)).polyhedron, before));
    const folder = folderWith({ [file]: old });
    expect((await facetworld(line.replaceAll('IN', file).split(' '), folder)).status).toBe(0);
    const written = readFileSync(join(folder, file));
    expect([encodingOf(file, written), written.equals(old)]).toEqual([after, false]);
  }
});

test('convert says when text STL drops the colours', async () => {
  const folder = folderWith({ 'a.f3d': f3dText(box(2, 3, 5)) });
  expect((await facetworld(['convert', 'a.f3d', 'a.stl'], folder)).stderr).toContain('no colours. --binary');
});

test('check fails on a bad file, even when the reader of its output has left', async () => {
  const { child, exit } = start('check a.off bad.off', folderWith({ ...FILES, 'bad.off': 'OFF' }));
  child.stdout.destroy();
  expect(await exit).toEqual([1, null]);
});

test.skipIf(!existsSync('/dev/full'))('output to a full disk fails with a message', () => {
  const full = openSync('/dev/full', 'w');
  onTestFinished(() => closeSync(full));
  const args = ['run', 'a.json', '--seconds', '1', '--json'];
  const { status, stderr } = facetworldProcess(args, folderWith(FILES), { stdio: ['ignore', full, 'pipe'] });
  expect([status, stderr]).toEqual([1, 'standard output: the file cannot be written: the disk is full.\n']);
});

test('events are printed as they happen, and an endless run ends when its reader leaves', async () => {
  const objects = [
    { class: 'StaticBox', lifetime: 1e9 },
    { class: 'BouncingBox', position: [0, 4, 0], lifetime: 1e9 },
  ];
  const { child, exit } = start('run a.json --seconds 1e9 --events', folderWith({ 'a.json': { objects } }));
  expect(String(await once(child.stdout, 'data'))).toMatch(/^[\d.]+ s: 1 collided with 0\n/);
  child.stdout.destroy();
  expect(await exit).toEqual([0, null]);
});

test('Ctrl+C while a file is being written leaves no other file behind', () => {
  const interrupter = `
    const { promises } = require('node:fs');
    const { writeFile } = promises;
    promises.writeFile = (...args) => writeFile(...args).then(() => process.kill(process.pid, 'SIGINT'));`;
  const folder = folderWith({ 'a.off': FILES['a.off'], 'b.obj': 'old', 'interrupter.cjs': interrupter });
  const env = { ...process.env, NODE_OPTIONS: '--require ./interrupter.cjs' };
  expect(facetworldProcess(['convert', 'a.off', 'b.obj'], folder, { env }).signal).toBe('SIGINT');
  expect(readdirSync(folder).sort()).toEqual(['a.off', 'b.obj', 'interrupter.cjs']);
});
