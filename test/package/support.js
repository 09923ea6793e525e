import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../e2e/support.js';

/** A site's shell: without what `npm run` adds for this project, or a build sent elsewhere. */
export const ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(DUKES_|NODE_TEST|npm_(package|lifecycle|config_local_prefix))/.test(name),
  ),
);

/** Runs a program in a folder and gives its output, which a failure also shows. */
export async function run(cwd, program, ...args) {
  try {
    return (await promisify(execFile)(program, args, { cwd, env: ENV })).stdout;
  } catch (cause) {
    throw new Error(`${cause.message}\n${cause.stdout}`, { cause });
  }
}

export const npmInstall = (folder, ...what) =>
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...what);

/** A repository of the working tree as it stands, uncommitted changes included and ignored files not. */
export async function copyRepository(folder) {
  const listed = await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of listed.split('\0')) {
    if (file && existsSync(join(ROOT, file))) await cp(join(ROOT, file), join(folder, file));
  }
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  await run(folder, 'git', 'init', '-q');
  await run(folder, 'git', 'add', '.');
  await run(folder, 'git', ...author, 'commit', '-q', '--no-gpg-sign', '-m', 'Package');
}

export async function emptySite(folder) {
  await mkdir(folder);
  await writeFile(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
}

/** A folder's files, as `serve` takes them. */
export async function filesOf(folder) {
  const paths = (await readdir(folder, { recursive: true })).filter((path) => /\.\w+$/.test(path));
  return Object.fromEntries(
    await Promise.all(paths.map(async (path) => [`/${path}`, await readFile(join(folder, path))])),
  );
}
