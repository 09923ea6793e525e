import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { DIST, ROOT } from './support.js';

/** Lays out the demo and the manual beside the build, as the package has them. Gives the folder, and the page's file:// URL. */
export async function copyDemo() {
  const root = await mkdtemp(join(tmpdir(), 'dukes-demo-'));
  after(() => rm(root, { recursive: true }));
  for (const path of ['demo', 'docs', 'README.md'])
    await cp(join(ROOT, path), join(root, path), { recursive: true });
  await cp(DIST, join(root, 'dist'), { recursive: true });
  return { root, fileUrl: pathToFileURL(join(root, 'demo/index.html')).href };
}
