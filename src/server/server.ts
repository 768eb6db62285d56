import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { SERVED_CHANGES, SERVED_FILES, SERVED_MARK } from '../scene/served.ts';
import type { WatchedScene } from './watched-scene.ts';

export interface ServerOptions {
  readonly appFolder: string;
  readonly host: string;
  readonly port: number;
  readonly publicUrl?: URL;
  readonly scene?: WatchedScene;
}

export interface RunningServer {
  readonly url: string;
  close(): Promise<void>;
}

function isLoopback(host: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|\[?::1\]?)$/i.test(host);
}

/** Serves the app, and the files of one scene. No request ever names a path outside the app. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { appFolder, host, port, scene } = options;
  const serveApp = sirv(appFolder, { dev: true, etag: true, extensions: [] });

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (!isOurHost(request, options)) return send(response, 403, 'This host name needs --public-url.');
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return send(response, 405, 'Only GET is served.');
    const path = (request.url ?? '/').split('?')[0].slice(1);
    if (path === '' || path === 'index.html') {
      const page = await readFile(join(appFolder, 'index.html'), 'utf8');
      const mark = scene ? `<meta name="${SERVED_MARK}" />` : '';
      return send(response, 200, page.replace('</head>', `${mark}</head>`), 'text/html');
    }
    if (scene && path === SERVED_FILES) {
      return send(response, 200, JSON.stringify(await scene.files()), 'application/json');
    }
    if (scene && path === SERVED_CHANGES) return streamChanges(scene, response);
    serveApp(request, response, () => send(response, 404, 'Not found.'));
  }

  const server = createServer((request, response) => {
    respond(request, response).catch((error: unknown) => {
      console.error(error);
      if (response.headersSent) response.destroy();
      else send(response, 500, 'The server failed. Its terminal says why.');
    });
  });
  await once(server.listen(port, host), 'listening');
  const shownHost = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  return {
    url: `http://${shownHost}:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** Another site can point its own name at loopback to read us, but the Host header then gives it away. */
function isOurHost(request: IncomingMessage, { host, publicUrl }: ServerOptions): boolean {
  const named = (request.headers.host ?? '').replace(/:\d+$/, '').toLowerCase();
  return !isLoopback(host) || isLoopback(named) || named === publicUrl?.hostname;
}

function send(response: ServerResponse, status: number, body: string, type = 'text/plain'): void {
  response
    .writeHead(status, { 'Content-Type': `${type}; charset=utf-8`, 'Cache-Control': 'no-store' })
    .end(body);
}

function streamChanges(scene: WatchedScene, response: ServerResponse): void {
  response
    .writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' })
    .flushHeaders();
  const tell = (): void => void response.write('data: saved\n\n');
  scene.listeners.add(tell);
  response.on('close', () => scene.listeners.delete(tell));
}
