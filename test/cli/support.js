import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { buildSync } from 'esbuild';

/** Bundles the command into a new folder outside any package, to run there in plain Node as a user would. */
export function useCommand() {
  const cwd = mkdtempSync(join(tmpdir(), 'dukes-cli-'));
  after(() => rmSync(cwd, { recursive: true }));
  const outfile = join(cwd, 'cli.mjs');
  buildSync({
    entryPoints: ['src/cli/main.ts'],
    bundle: true,
    platform: 'node',
    format: 'esm',
    mainFields: ['module', 'main'],
    outfile,
  });
  const run = (...args) => spawnSync(process.execPath, [outfile, ...args], { cwd, encoding: 'utf8' });
  return { cwd, outfile, run };
}
