import { readdir } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { ServerOptions } from '../flags.ts';
import { loadFile, sendFile, type StaticFile } from './files.ts';
import { widgetFolder } from './widget.mjs';

export interface Site {
  serves(request: IncomingMessage): boolean;
  handle(request: IncomingMessage, response: ServerResponse): void;
}

const PAGE = fileURLToPath(new URL('page', import.meta.url));

const pathOf = ({ url = '' }: IncomingMessage) => url.split('?')[0];

function securityPolicy({ redis, publicAddress }: ServerOptions): string {
  return [
    "default-src 'self'",
    // A room may then be at another address, which only its process knows.
    ...(redis || publicAddress ? ["connect-src 'self' ws: wss:"] : []),
    ...['object-src', 'base-uri', 'form-action'].map((directive) => `${directive} 'none'`),
    "frame-ancestors 'self'",
    "require-trusted-types-for 'script'",
    'trusted-types lit-html dukes-of-the-realm',
  ].join('; ');
}

/** The page and the widget's scripts. They are read once, here, so no request ever names a file on the disk. */
export async function openSite(options: ServerOptions, widget?: string): Promise<Site> {
  const files = new Map<string, StaticFile>();
  async function add(folder: string, names: RegExp, headers: Record<string, string>) {
    for (const name of (await readdir(folder)).filter((name) => names.test(name)))
      files.set(name === 'index.html' ? '/' : `/${name}`, await loadFile(join(folder, name), headers));
  }
  await add(PAGE, /\.(html|css|js|svg)$/, { 'content-security-policy': securityPolicy(options) });
  // Another site's script tag needs CORS if it has `integrity`.
  await add(widget ?? (await widgetFolder()), /^dukes-.*\.js$/, { 'access-control-allow-origin': '*' });

  return {
    serves: (request) => ['GET', 'HEAD'].includes(request.method ?? '') && files.has(pathOf(request)),
    handle: (request, response) => sendFile(files.get(pathOf(request))!, request, response),
  };
}
