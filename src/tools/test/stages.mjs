// The programs that a test run starts: the build, `node --test` and @web/test-runner.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { toolScript } from '../run-tool.mjs';
import { emptyTally, readTally } from './tally.mjs';

/** @typedef {import('./tally.mjs').Tally} Tally */
/** @typedef {NodeJS.WritableStream} Output */

/**
 * Runs Node, and tells whether it succeeded.
 * @param {string[]} args
 * @param {Output} output
 * @param {Record<string, string>} env
 */
async function runNode(args, output, env = {}) {
  const colour = process.stdout.isTTY ? { FORCE_COLOR: '1' } : {};
  const child = spawn(process.execPath, args, {
    env: { ...colour, ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  child.stdout.pipe(output, { end: false });
  child.stderr.pipe(output, { end: false });
  const [status] = await once(child, 'close');
  return status === 0;
}

/**
 * @param {string[]} files
 * @param {(tallyFile: string) => Promise<boolean>} run
 * @returns {Promise<Tally>}
 */
async function tallyOf(files, run) {
  if (!files.length) return emptyTally();
  const folder = mkdtempSync(join(tmpdir(), 'dukes-tally-'));
  const tallyFile = join(folder, 'tally.json');
  const succeeded = await run(tallyFile);
  const tally = readTally(tallyFile);
  rmSync(folder, { recursive: true });
  // A runner that crashed has failed, whatever it had counted by then.
  if (!succeeded && !tally.failures.length) tally.failures.push('The runner ended with an error.');
  return { ...tally, files };
}

/** @type {(output: Output) => Promise<boolean>} */
export const build = (output) => runNode([toolScript('rollup', 'rollup'), '-c'], output);

/** @type {(files: string[], output: Output) => Promise<Tally>} */
export const testInNode = (files, output) =>
  tallyOf(files, (tallyFile) =>
    runNode(
      [
        ...['--import', 'tsx', '--test', `--test-concurrency=${availableParallelism()}`],
        ...['--test-reporter=spec', '--test-reporter-destination=stdout'],
        `--test-reporter=${new URL('node-tally.mjs', import.meta.url)}`,
        `--test-reporter-destination=${tallyFile}`,
        ...files,
      ],
      output,
    ),
  );

/** @type {(files: string[], output: Output) => Promise<Tally>} */
export const testInBrowser = (files, output) =>
  tallyOf(files, (tallyFile) =>
    runNode([toolScript('@web/test-runner', 'wtr'), ...files], output, { DUKES_TALLY: tallyFile }),
  );
