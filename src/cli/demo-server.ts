import { readdir, readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { extname, join, sep } from 'node:path';
import { manualPage } from './manual-page.ts';

/** The demo and the manual, with all that they link to. */
const PUBLIC_PATHS = ['demo', 'dist', 'docs', 'locales', 'src/games', 'README.md', 'LICENSE'];
const PLAIN_TEXT = 'text/plain; charset=utf-8';
const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.ts': PLAIN_TEXT,
  '': PLAIN_TEXT,
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
};

/** Rejects if the path is malformed, leads out of the public paths, or names no file. */
async function readPublic(root: string, path: string): Promise<{ type: string; content: Buffer | string }> {
  const file = join(root, decodeURIComponent(path), path.endsWith('/') ? 'index.html' : '');
  if (!PUBLIC_PATHS.some((allowed) => (file + sep).startsWith(join(root, allowed) + sep)))
    throw new Error('Not public');
  if (extname(file) === '.md')
    return { type: TYPES['.html'], content: manualPage(await readFile(file, 'utf8')) };
  // The manual links to a language's folder.
  if (/^\/locales\/[\w-]+$/.test(path)) {
    const links = (await readdir(file)).map((name) => `- [${name}](${path}/${name})`);
    return { type: TYPES['.html'], content: manualPage([`# ${path.slice(1)}`, ...links].join('\n')) };
  }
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
