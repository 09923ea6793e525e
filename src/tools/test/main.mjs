// `npm test [-- path…]` and `npm run test:all`: builds, runs each kind of test, and ends with one line of counts.
import { writeFileSync } from 'node:fs';
import { Writable } from 'node:stream';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import { ensureBrowser, testLaunchOptions } from '../browser.mjs';
import { selectTests } from './select.mjs';
import { build, testInBrowser, testInNode } from './stages.mjs';
import { addTallies, describeTally, emptyTally, readTally } from './tally.mjs';

const NOT_BUILT = 'The build, so no whole page was tested.';

/** Keeps what a stage prints while another has the terminal. */
class HeldOutput extends Writable {
  text = '';

  /** @override @type {Writable['_write']} */
  _write(chunk, _encoding, done) {
    this.text += chunk;
    done();
  }
}

/**
 * Runs the tests that need no build while the build runs, then the elements' beside the pages'.
 * @param {ReturnType<typeof selectTests>} tests
 * @param {boolean} needsBuild
 */
async function runTests({ units, elements, pages }, needsBuild) {
  const held = new HeldOutput();
  const [unitTally, built] = await Promise.all([
    testInNode(units, process.stdout),
    !needsBuild || build(held),
  ]);
  const tallies = await Promise.all([
    testInBrowser(elements, held),
    built ? testInNode(pages, process.stdout) : { ...emptyTally(), failures: [NOT_BUILT] },
  ]);
  console.log(held.text);
  return tallies.reduce(addTallies, unitTally);
}

/**
 * Lets every test file that `run` starts connect to one browser.
 * @template T
 * @param {() => Promise<T>} run
 */
async function withSharedBrowser(run) {
  const server = await chromium.launchServer({ ...testLaunchOptions(), host: '127.0.0.1' });
  process.env.DUKES_BROWSER = server.wsEndpoint();
  try {
    return await run();
  } finally {
    await server.close();
  }
}

try {
  const { positionals: paths, values } = parseArgs({
    allowPositionals: true,
    options: { all: { type: 'boolean' }, results: { type: 'string' } },
  });
  const earlier = readTally(values.results);
  const tests = selectTests(process.cwd(), { paths, all: values.all, except: earlier.files });
  process.env.CHROME_PATH = ensureBrowser();

  const hasPages = tests.pages.length > 0;
  const builtEarlier = earlier.files.some((file) => file.startsWith('test/e2e/'));
  const run = () => runTests(tests, hasPages && !builtEarlier);
  const tally = addTallies(earlier, await (hasPages ? withSharedBrowser(run) : run()));

  if (process.env.DUKES_NO_SKIPS) tally.failures.push(...tally.skips.map((reason) => `Skipped: ${reason}`));
  if (values.results) writeFileSync(values.results, JSON.stringify(tally));
  console.log(describeTally(tally));
  process.exitCode = tally.failures.length ? 1 : 0;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
