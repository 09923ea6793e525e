import { defaultReporter } from '@web/test-runner';
import { playwrightLauncher } from '@web/test-runner-playwright';
import { availableParallelism } from 'node:os';
import { testLaunchOptions } from './src/tools/browser.mjs';
import { browserTally } from './src/tools/test/browser-tally.mjs';
import { bundlePlugin } from './src/tools/test/bundle-plugin.mjs';
import { createBridgedPage } from './src/tools/test/page-bridge.mjs';

const tallyFile = process.env.DUKES_TALLY;

export default {
  files: 'test/**/*.browser.js',
  hostname: '127.0.0.1',
  plugins: [bundlePlugin()],
  concurrency: availableParallelism(),
  browsers: [playwrightLauncher({ launchOptions: testLaunchOptions(), createPage: createBridgedPage })],
  testRunnerHtml: (testFramework) => `<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="data:," />
        <title>Test</title>
      </head>
      <body><script type="module" src="${testFramework}"></script></body>
    </html>`,
  // These limits only end a test that hangs, so they leave room for a busy computer.
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 900_000,
  testFramework: { config: { timeout: 120_000 } },
  reporters: [
    defaultReporter({ reportTestProgress: false }),
    ...(tallyFile ? [browserTally(tallyFile)] : []),
  ],
};
