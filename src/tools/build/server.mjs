// The rollup configuration of the server's package. Its folders mirror `src/`, so relative URLs hold in both.
import json from '@rollup/plugin-json';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import esbuild from 'rollup-plugin-esbuild';
import { widgetFolder } from '../../server/site/widget.mjs';
import { onwarn } from './bundles.mjs';

const SERVER = resolve('src/server');
const MAIN = join(SERVER, 'main.ts');
const DIST = join(SERVER, 'dist');

const dependencies = Object.keys(JSON.parse(readFileSync(join(SERVER, 'package.json'), 'utf8')).dependencies);

/** A `thread.mjs` only lets Node read the `worker.ts` beside it. Once that is built, it takes the other's name. */
const workers = readdirSync(SERVER, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('thread.mjs'))
  .map((path) => join(SERVER, dirname(path), 'worker.ts'))
  .filter(existsSync);

/**
 * Adds what `--site` serves. The package carries the widget of its own release, so the two always agree on the rules.
 * @returns {import('rollup').Plugin}
 */
const site = () => ({
  name: 'site',
  load: (id) =>
    id === join(SERVER, 'site/widget.mjs')
      ? `import { fileURLToPath } from 'node:url';
         export const widgetFolder = async () => fileURLToPath(new URL('scripts', import.meta.url));`
      : null,
  async generateBundle() {
    /** @type {(from: string, to: string, names: RegExp) => void} */
    const copy = (from, to, names) => {
      for (const name of readdirSync(from).filter((name) => names.test(name)))
        this.emitFile({ type: 'asset', fileName: `${to}/${name}`, source: readFileSync(join(from, name)) });
    };
    copy(join(SERVER, 'site/page'), 'server/site/page', /./);
    copy(await widgetFolder(), 'server/site/scripts', /^dukes-.*\.js$/);
  },
});

/** @type {import('rollup').RollupOptions} */
export default {
  input: [MAIN, ...workers],
  // Any other package is an unresolved import, which fails the build.
  external: (id) => id.startsWith('node:') || dependencies.some((name) => `${id}/`.startsWith(`${name}/`)),
  onwarn,
  output: {
    dir: DIST,
    preserveModules: true,
    preserveModulesRoot: 'src',
    entryFileNames: ({ name, facadeModuleId }) =>
      workers.includes(facadeModuleId ?? '') ? name.replace(/worker$/, 'thread.mjs') : '[name].js',
    banner: ({ facadeModuleId }) => (facadeModuleId === MAIN ? '#!/usr/bin/env node' : ''),
  },
  plugins: [
    { name: 'clean', renderStart: () => rmSync(DIST, { recursive: true, force: true }) },
    site(),
    json({ namedExports: false, compact: true }),
    esbuild({ target: 'es2022' }),
  ],
};
