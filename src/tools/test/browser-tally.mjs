import { writeFileSync } from 'node:fs';
import { emptyTally } from './tally.mjs';

/**
 * @param {import('@web/test-runner').TestSuiteResult} [suite]
 * @returns {import('@web/test-runner').TestResult[]}
 */
const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

/**
 * A reporter for @web/test-runner that writes only the tally, as JSON. A file that cannot run is one failure.
 * @param {string} file
 * @returns {import('@web/test-runner').Reporter}
 */
export const browserTally = (file) => ({
  onTestRunFinished({ sessions }) {
    const tally = emptyTally();
    for (const session of sessions) {
      const all = testsOf(session.testResults);
      const tests = all.filter((test) => !test.skipped);
      tally.skips.push(...all.filter((test) => test.skipped).map((test) => test.name));
      const failed = tests.filter((test) => !test.passed);
      tally.passed += tests.length - failed.length;
      tally.failures.push(...failed.map(({ name, error }) => `${name}\n${error?.message}`));
      if (!session.passed && !failed.length)
        tally.failures.push(`${session.testFile}\n${session.errors[0]?.message}`);
    }
    writeFileSync(file, JSON.stringify(tally));
  },
});
