import { existsSync, readFileSync } from 'node:fs';

const FAILURE_LINES = 10;

/**
 * What a run has found so far.
 * @typedef {object} Tally
 * @property {number} passed
 * @property {string[]} failures The name and the error of each test that failed.
 * @property {string[]} skips The reason for each test that was skipped.
 * @property {string[]} files The test files that were run.
 */

/** @type {() => Tally} */
export const emptyTally = () => ({ passed: 0, failures: [], skips: [], files: [] });

/** @type {(file: string | undefined) => Tally} */
export function readTally(file) {
  const text = file && existsSync(file) ? readFileSync(file, 'utf8') : '';
  return { ...emptyTally(), ...JSON.parse(text || '{}') };
}

/** @type {(first: Tally, second: Tally) => Tally} */
export const addTallies = (first, second) => ({
  passed: first.passed + second.passed,
  failures: [...first.failures, ...second.failures],
  skips: [...first.skips, ...second.skips],
  files: [...first.files, ...second.files],
});

/**
 * The skipped tests by reason, then the failures, whose first report may be far up the log, then one line of counts.
 * @param {Tally} tally
 */
export function describeTally({ passed, failures, skips }) {
  const lines = [...new Set(skips)].map(
    (reason) => `${skips.filter((other) => other === reason).length} skipped: ${reason}`,
  );
  const failed = failures.map((failure) => `Failed: ${failure.split('\n', FAILURE_LINES).join('\n')}`);
  return [...lines, ...failed, `${passed} passed, ${failures.length} failed`].join('\n');
}
