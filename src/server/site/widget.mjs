// Only a checkout runs this. The package carries its own scripts, and src/tools/build/server.mjs points there.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
/** The last script to be written, so an interrupted build counts as none. */
const LAST_BUILT = 'dukes-of-the-realm.lazy.js';

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/**
 * @param {string} root
 * @param {string} dist
 */
export function isStale(root, dist) {
  const sources = ['src', 'locales', 'demo/stories'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((name) => `${folder}/${name}`),
  );
  const builtAt = changedAt(join(dist, LAST_BUILT));
  return [...sources, 'package-lock.json']
    .filter((path) => !path.startsWith('src/server'))
    .some((path) => changedAt(join(root, path)) > builtAt);
}

/** The folder of the widget's scripts, which are first built if they are missing or older than their sources. */
export async function widgetFolder() {
  const dist = resolve(ROOT, process.env.DUKES_DIST || 'dist');
  if (!isStale(ROOT, dist)) return dist;
  console.error('Building the game, which takes a minute or two…');
  const build = spawn(process.execPath, ['node_modules/rollup/dist/bin/rollup', '-c'], {
    cwd: ROOT,
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  process.once('exit', () => build.kill());
  const [status] = await once(build, 'exit');
  if (status !== 0) throw new Error('The game could not be built.');
  return dist;
}
