// `npm test [-- path…]`: builds, runs each kind of test, and ends with one line of counts.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureBrowser } from '../browser.mjs';
import { runNode, runTool } from '../run-tool.mjs';
import { selectTests } from './select.mjs';

/** @typedef {(files: string[], tallyFile: string) => boolean} Runner */

/** @type {Runner} */
const inNode = (files, tallyFile) =>
  runNode([
    ...['--import', 'tsx', '--test'],
    ...['--test-reporter=spec', '--test-reporter-destination=stdout'],
    `--test-reporter=${new URL('node-tally.mjs', import.meta.url)}`,
    `--test-reporter-destination=${tallyFile}`,
    ...files,
  ]);

/** @type {Runner} */
function inBrowser(files, tallyFile) {
  process.env.DUKES_TALLY = tallyFile;
  return runTool('@web/test-runner', 'wtr', files);
}

/** @typedef {{ passed: number, failed: number, skipped: number, reasons: string[] }} Tally */

/** @type {(title: string, runner: Runner, files: string[]) => Tally} */
function tallyOf(title, runner, files) {
  if (!files.length) return { passed: 0, failed: 0, skipped: 0, reasons: [] };
  console.log(`\n${title}\n`);
  const folder = mkdtempSync(join(tmpdir(), 'dukes-tally-'));
  const file = join(folder, 'tally.json');
  const succeeded = runner(files, file);
  const {
    passed = 0,
    failed = 0,
    skipped = 0,
    reasons = [],
  } = JSON.parse((existsSync(file) && readFileSync(file, 'utf8')) || '{}');
  rmSync(folder, { recursive: true });
  // A runner that crashed has failed, whatever it had counted by then.
  return { passed, skipped, reasons, failed: failed || Number(!succeeded) };
}

try {
  const paths = process.argv.slice(2);
  const { units, elements, pages } = selectTests(paths, process.cwd());
  process.env.CHROME_PATH = ensureBrowser();
  // Only the whole-page tests use the build.
  const needsBuild = !paths.length || pages.length > 0;
  if (needsBuild && !runTool('rollup', 'rollup', ['-c'])) throw new Error('The build failed.');
  const tallies = [
    tallyOf('Tests in Node', inNode, units),
    tallyOf('Tests of elements', inBrowser, elements),
    tallyOf('Tests of whole pages', inNode, pages),
  ];
  const passed = tallies.reduce((sum, tally) => sum + tally.passed, 0);
  const failed = tallies.reduce((sum, tally) => sum + tally.failed, 0);
  const skipped = tallies.reduce((sum, tally) => sum + tally.skipped, 0);
  const reasons = tallies.flatMap((tally) => tally.reasons);
  if (skipped) console.log(`\n${skipped} skipped: the reason is beside each, above.`);
  for (const reason of new Set(reasons))
    console.log(`  ${reasons.filter((other) => other === reason).length} × ${reason}`);
  console.log(`\n${passed} passed, ${failed} failed`);
  process.exitCode = failed ? 1 : 0;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
