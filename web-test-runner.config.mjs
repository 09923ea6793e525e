import dynamicImports from '@rollup/plugin-dynamic-import-vars';
import json from '@rollup/plugin-json';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { fromRollup } from '@web/dev-server-rollup';
import { defaultReporter } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import { BROWSER_FLAGS, findBrowser } from './src/tools/browser.mjs';
import { css } from './src/tools/build/css.mjs';
import { iconModule } from './src/tools/build/icons.mjs';
import { browserTally } from './src/tools/test/browser-tally.mjs';

/** Rollup's plugin cannot serve here: its adapter takes `game-icon:` for a URL and leaves it alone. */
const icons = {
  name: 'icons',
  resolveImport: ({ source }) =>
    source.startsWith('game-icon:') ? `/${source.replace(':', '/')}.js` : undefined,
  serve: ({ path }) => (path.startsWith('/game-icon/') ? iconModule(path.slice(11, -3)) : undefined),
};

/** localforage has no ES module; unbundled, it is handed a `module` to fill. */
const localforage = {
  name: 'localforage',
  transform: ({ path, body }) =>
    path.endsWith('/localforage/dist/localforage.js')
      ? `const module = {}, exports = {};\n${body}\nexport default module.exports;`
      : undefined,
};

// Chromium's sandbox does not start as root.
const args = [...BROWSER_FLAGS, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
const tallyFile = process.env.DUKES_TALLY;

export default {
  files: 'test/**/*.browser.js',
  hostname: '127.0.0.1',
  nodeResolve: { browser: true, exportConditions: ['es2015'] },
  mimeTypes: { '**/src/**/*.css': 'js', '**/locales/**/*.json': 'js' },
  plugins: [
    localforage,
    icons,
    fromRollup(css)(),
    fromRollup(json)({ include: '**/locales/**/*.json', namedExports: false }),
    esbuildPlugin({ ts: true, target: 'esnext', tsconfig: 'tsconfig.json' }),
    fromRollup(dynamicImports)({ include: /\.ts$/ }),
  ],
  // One page at a time: only the page in front has the focus and animation frames.
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions: { executablePath: findBrowser(), args } })],
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testFramework: { config: { timeout: 30_000 } },
  reporters: [
    defaultReporter({ reportTestProgress: false }),
    ...(tallyFile ? [browserTally(tallyFile)] : []),
  ],
};
