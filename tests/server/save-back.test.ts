import { once } from 'node:events';
import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { get as httpGet, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { facetworld, folderWith, serveHere } from '../command.ts';

const CUBE = readFileSync('polyhedra/cube.f3d', 'utf8');

async function serveSolid(folder, file = 'a.f3d', flags = [], route = 'served/solid') {
  const server = await serveHere([join(folder, file), ...flags]);
  onTestFinished(server.stop);
  const address = new URL(route, server.url);
  const get = async () => (await fetch(address)).json();
  const version = (await get())?.version ?? 'none';
  /** A header that is null is left out. Without a body, only the headers are sent. */
  const put = async (body, extra = {}) => {
    const all = { origin: address.origin, 'if-match': version, ...extra };
    const headers = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== null));
    const sent = request(address, { method: 'PUT', headers, agent: false });
    if (body === undefined) sent.flushHeaders();
    else sent.end(body);
    const [response] = await once(sent, 'response');
    const answer = { status: response.statusCode, body: await text(response) };
    sent.destroy();
    return answer;
  };
  return { url: server.url, get, put, onDisk: () => readFileSync(join(folder, file), 'utf8') };
}

test('a polyhedron with mistakes is served to the workshop, but a missing one is refused', async () => {
  const folder = folderWith({ 'a.f3d': '4\n1 1 oops' });
  const { url, get } = await serveSolid(folder);
  expect(new URL(url).search).toBe('?workshop');
  expect(await get()).toMatchObject({ file: 'a.f3d', content: btoa('4\n1 1 oops'), canSave: true });
  expect(await facetworld(['serve', 'b.f3d'], folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no such file'),
  });
});

test('a save goes through a link, keeps the mode, and leaves nothing behind', async () => {
  const folder = folderWith({ 'real.f3d': CUBE });
  chmodSync(join(folder, 'real.f3d'), 0o640);
  symlinkSync('real.f3d', join(folder, 'a.f3d'));
  const { get, put, onDisk } = await serveSolid(folder);
  const { status, body } = await put(`# Würfel\n${CUBE}`);
  expect([status, body, onDisk()]).toEqual([200, (await get()).version, `# Würfel\n${CUBE}`]);
  expect(lstatSync(join(folder, 'a.f3d')).isSymbolicLink()).toBe(true);
  expect(statSync(join(folder, 'real.f3d')).mode & 0o777).toBe(0o640);
  expect(readdirSync(folder)).toEqual(['a.f3d', 'real.f3d']);
});

test('a save is told by the event stream and by a WebSocket, which only our own page may open', async () => {
  const { url, put } = await serveSolid(folderWith({ 'a.f3d': CUBE }));
  const address = new URL('served/changes', url);
  const [stream] = await once(httpGet(address), 'response');
  const socket = new WebSocket(address, { origin: address.origin });
  await once(socket, 'open');
  const news = Promise.all([once(stream, 'data'), once(socket, 'message')]);
  await put('new');
  expect((await news).map(([data]) => String(data))).toEqual(['data: saved\n\n', 'saved']);
  stream.destroy();
  const [refusal] = await once(new WebSocket(address, { origin: 'null' }), 'error');
  expect(refusal.message).toContain('Unexpected server response');
});

test('a save never goes over a newer version, or brings back a deleted file', async () => {
  const folder = folderWith({ 'a.f3d': CUBE });
  const { put, onDisk } = await serveSolid(folder);
  const rivals = ['one', 'two', 'three'];
  const statuses = (await Promise.all(rivals.map((body) => put(body)))).map(({ status }) => status);
  expect(statuses.toSorted()).toEqual([200, 412, 412]);
  expect(onDisk()).toBe(rivals[statuses.indexOf(200)]);

  writeFileSync(join(folder, 'a.f3d'), 'from another editor');
  expect([(await put('late')).status, onDisk()]).toEqual([412, 'from another editor']);
  rmSync(join(folder, 'a.f3d'));
  expect([(await put('late')).status, readdirSync(folder)]).toEqual([409, []]);
});

test('a save must come from our page, name its version and keep to the size limit', async () => {
  const { put, onDisk } = await serveSolid(folderWith({ 'a.f3d': CUBE }));
  const refusals = [
    [403, { origin: null }],
    [403, { origin: 'null' }],
    [403, { origin: 'http://elsewhere.example' }],
    [403, { origin: 'http://elsewhere.example', host: 'elsewhere.example' }],
    [428, { 'if-match': null }],
    [412, { 'if-match': '*' }],
    [411, { 'transfer-encoding': 'chunked' }],
  ];
  for (const [status, headers] of refusals)
    expect((await put('x', headers)).status, JSON.stringify(headers)).toBe(status);
  expect((await put(undefined, { 'content-length': 64 * 2 ** 20 + 1 })).status).toBe(413);
  expect(onDisk()).toBe(CUBE);
});

test.each([
  ['a scene', 'a.json', []],
  ['a server on the network', 'a.f3d', ['--host', '0.0.0.0']],
  ['a server behind a proxy', 'a.f3d', ['--public-url', 'https://example.org/']],
])('%s takes no saves', async (_, file, flags) => {
  const files = { 'a.f3d': CUBE, 'a.json': '{ "objects": [] }' };
  const { get, put, onDisk } = await serveSolid(folderWith(files), file, flags);
  expect([(await get())?.canSave ?? false, (await put('x')).status, onDisk()]).toEqual([
    false,
    403,
    files[file],
  ]);
});

test('a JSON scene is saved at its own route, over its own version only, and is served as saved at once', async () => {
  const folder = folderWith({ 'a.json': '{ "objects": [] }' });
  const { url, put, onDisk } = await serveSolid(folder, 'a.json', [], 'served/scene');
  const served = async () => (await (await fetch(new URL('served/files', url))).json()).contents['a.json'];
  const next = '{ "objects": [] } // Saved';
  await served();
  expect((await put(next, { origin: null })).status).toBe(403);
  expect([(await put(next)).status, await served()]).toEqual([200, btoa(next)]);
  expect([(await put('late')).status, onDisk(), readdirSync(folder)]).toEqual([412, next, ['a.json']]);
});

test.each([
  ['a polyhedron', 'a.f3d', []],
  ['a file not named .json', 'a.txt', []],
  ['a server behind a proxy', 'a.json', ['--public-url', 'https://example.org/']],
])('%s takes no saves of a scene', async (_, file, flags) => {
  const files = { 'a.f3d': CUBE, 'a.txt': '{ "objects": [] }', 'a.json': '{ "objects": [] }' };
  const { put, onDisk } = await serveSolid(folderWith(files), file, flags, 'served/scene');
  expect([(await put('x')).status, onDisk()]).toEqual([403, files[file]]);
});
