import commonjsPlugin from '@rollup/plugin-commonjs';
import dynamicImportPlugin from '@rollup/plugin-dynamic-import-vars';
import jsonPlugin from '@rollup/plugin-json';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { createRequire } from 'node:module';
import esbuild from 'rollup-plugin-esbuild';
import { chunkName, classic } from './classic.mjs';
import { leanColyseus } from './colyseus.mjs';
import { css } from './css.mjs';
import { icons } from './icons.mjs';
import { privateLit } from './private-lit.mjs';
import { leanLocalforage } from './localforage.mjs';
import { sizes } from './sizes.mjs';
import { sweep } from './sweep.mjs';
import { templates } from './templates.mjs';
import { types } from './types.mjs';
import { silentZzfx } from './zzfx.mjs';

/** @typedef {import('rollup').Plugin} Plugin */

const require = createRequire(import.meta.url);

/** @param {string} id */
const isDependency = (id) =>
  Object.keys(require('../../../package.json').dependencies).some((name) => `${id}/`.startsWith(`${name}/`));

/** @returns {Plugin[]} What it takes to read the project's own sources. */
const sources = () => [
  icons(),
  css(),
  silentZzfx(),
  leanColyseus(),
  jsonPlugin({ namedExports: false, compact: true }),
  esbuild({ target: 'es2022', sourceMap: false }),
  templates(),
  // The command imports users' bots, which no build can foresee.
  dynamicImportPlugin({ include: /\.ts$/, exclude: 'src/cli/**', errorWhenNoFilesFound: true }),
];

/** @returns {Plugin[]} What it takes to bundle the dependencies, each in its leanest build. */
const dependencies = () => [
  leanLocalforage(),
  nodeResolve({ browser: true, exportConditions: ['es2015', 'production'] }),
  commonjsPlugin({ include: /node_modules/ }),
];

/**
 * Rollup only warns of a missing import, and would ship a bundle that cannot run.
 * @type {import('rollup').WarningHandlerWithDefault}
 */
function onwarn(warning, warn) {
  if (warning.code === 'UNRESOLVED_IMPORT') throw new Error(warning.message);
  // English is bundled on purpose, though the pattern that loads the other languages matches it too.
  if (warning.code !== 'INEFFECTIVE_DYNAMIC_IMPORT' || !/locales[\\/]en/.test(warning.message)) warn(warning);
}

/**
 * The build behind the script tag.
 * @param {{ input: string, dir: string, tag: string, minify?: boolean }} options
 * @returns {import('rollup').RollupOptions & { output: import('rollup').OutputOptions }}
 */
export const classicBundle = ({ input, dir, tag, minify = true }) => ({
  input,
  output: { dir },
  preserveEntrySignatures: false,
  onwarn,
  plugins: [
    sources(),
    dependencies(),
    privateLit(),
    classic(tag),
    minify && terser({ ecma: 2020, format: { comments: false, ascii_only: true } }),
    sweep(),
    minify && sizes(),
  ],
});

/**
 * The build for bundlers, which bring the dependencies and minify.
 * @type {() => import('rollup').RollupOptions}
 */
export const moduleBundle = () => ({
  input: 'src/index.ts',
  output: {
    dir: 'dist/module',
    chunkFileNames: (chunk) => `dukes-${chunkName(chunk)}-[hash].js`,
    hashCharacters: 'base36',
  },
  external: isDependency,
  preserveEntrySignatures: 'strict',
  onwarn,
  plugins: [
    sources(),
    { name: 'no-loader', resolveImportMeta: (property) => (property === 'fromFolder' ? 'undefined' : null) },
    sweep(),
    types(),
  ],
});

/**
 * One ES module that needs nothing but Node's own modules, if those.
 * @type {(input: string, output: import('rollup').OutputOptions) => import('rollup').RollupOptions}
 */
export const standaloneBundle = (input, output) => ({
  input,
  output: { ...output, inlineDynamicImports: true },
  external: /^node:/,
  onwarn,
  plugins: [sources(), dependencies(), sizes()],
});
