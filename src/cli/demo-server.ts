import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { extname, join, sep } from 'node:path';

/** The demo and the manual, with all that they link to. */
const PUBLIC_PATHS = ['demo', 'dist', 'docs', 'locales', 'src/games', 'README.md', 'LICENSE'];
const PLAIN_TEXT = 'text/plain; charset=utf-8';
const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.md': PLAIN_TEXT,
  '.ts': PLAIN_TEXT,
  '': PLAIN_TEXT,
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
};

/** Rejects if the path is malformed, leads out of the public paths, or names no file. */
async function readPublic(root: string, path: string): Promise<{ type: string; content: Buffer }> {
  const file = join(root, decodeURIComponent(path), path.endsWith('/') ? 'index.html' : '');
  if (!PUBLIC_PATHS.some((allowed) => (file + sep).startsWith(join(root, allowed) + sep)))
    throw new Error('Not public');
  return { type: TYPES[extname(file)] ?? 'application/octet-stream', content: await readFile(file) };
}

/** Serves the demo, the manual and the build from the package at `root`. */
export const createDemoServer = (root: string): Server =>
  createServer(async ({ url = '/' }, response) => {
    const [path] = url.split('?');
    if (path === '/' || path === '/demo') {
      return response.writeHead(302, { location: `/demo/${url.slice(path.length)}` }).end();
    }
    try {
      const { type, content } = await readPublic(root, path);
      response.writeHead(200, { 'content-type': type, 'cache-control': 'no-cache' }).end(content);
    } catch {
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
    }
  });
