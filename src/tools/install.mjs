// Runs before `npm start`, `npm test` and the server, so it may import nothing but Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @param {string} path */
const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});

/** @type {Record<string, { version: string, optional?: boolean, link?: boolean }>} */
const locked = readJson('package-lock.json').packages;
const complete = Object.entries(locked).every(
  ([folder, { version, optional, link }]) =>
    !folder ||
    optional ||
    // A workspace is locked as a link, which has no version.
    (link ? existsSync(folder) : readJson(`${folder}/package.json`).version === version),
);

if (!complete) {
  console.log('Installing the dependencies…');
  // No dependency needs its install script, and our own `prepare` would only build twice.
  const command = 'npm install --no-save --include=dev --ignore-scripts --no-audit --no-fund';
  process.exitCode = spawnSync(command, { shell: true, stdio: 'inherit' }).status ?? 1;
}
