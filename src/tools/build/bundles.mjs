import commonjs from '@rollup/plugin-commonjs';
import dynamicImportVars from '@rollup/plugin-dynamic-import-vars';
import json from '@rollup/plugin-json';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { createRequire } from 'node:module';
import esbuild from 'rollup-plugin-esbuild';
import { asciiOnly } from './ascii.mjs';
import { chunkFileNames, chunkGraph, manualChunks } from './chunks.mjs';
import { classic } from './classic.mjs';
import { patchColyseus } from './colyseus.mjs';
import { css } from './css.mjs';
import { sharedDecoratorHelper } from './decorators.mjs';
import { icons } from './icons.mjs';
import { litWithoutFallbacks, litWithoutGlobals } from './lit.mjs';
import { localforage } from './localforage.mjs';
import { esbuildMinify } from './minify.mjs';
import { rxjs } from './rxjs.mjs';
import { singleFile } from './single-file.mjs';
import { sweep } from './sweep.mjs';
import { unindentTemplates } from './templates.mjs';
import { translations } from './translations.mjs';
import { types } from './types.mjs';
import { withoutUnusedMembers } from './unused-members.mjs';
import { patchZzfx } from './zzfx.mjs';

/** @typedef {import('rollup').Plugin} Plugin */

const require = createRequire(import.meta.url);

/** @param {string} id */
const isDependency = (id) =>
  Object.keys(require('../../../package.json').dependencies).some((name) => `${id}/`.startsWith(`${name}/`));

/** @returns {Plugin[]} What it takes to read the project's own sources. */
const sources = () => [
  icons(),
  css(),
  patchZzfx(),
  patchColyseus(),
  json({ namedExports: false, compact: true }),
  esbuild({ target: 'es2022' }),
  // The command imports users' bots, which no build can foresee.
  dynamicImportVars({ include: /\.ts$/, exclude: 'src/cli/**', errorWhenNoFilesFound: true }),
];

/** @returns {Plugin[]} What it takes to bundle the dependencies. */
const dependencies = () => [
  nodeResolve({ browser: true, exportConditions: ['es2015', 'production'] }),
  commonjs({ include: /node_modules/ }),
];

/** Rollup only warns of these, and would ship a bundle that cannot run. */
const FATAL_WARNINGS = ['UNRESOLVED_IMPORT', 'CIRCULAR_CHUNK'];

/** @type {import('rollup').WarningHandlerWithDefault} */
export function onwarn(warning, warn) {
  if (FATAL_WARNINGS.includes(warning.code ?? '')) throw new Error(warning.message);
  // English is bundled on purpose, though the pattern that loads the other languages matches it too.
  if (warning.code !== 'INEFFECTIVE_DYNAMIC_IMPORT' || !/locales[\\/]en/.test(warning.message)) warn(warning);
}

/** @type {(dir: string) => import('rollup').OutputOptions} */
const chunkedOutput = (dir) => ({
  dir,
  sourcemap: true,
  chunkFileNames,
  hashCharacters: 'hex',
  manualChunks,
  onlyExplicitManualChunks: true,
  // In bytes of code before it is minified. A file this small costs more as a request than as a download.
  experimentalMinChunkSize: 1500,
});

/**
 * The build behind the script tag: the main script, its parts, and all of them again in one file.
 * @param {{ input: string, dir: string, tag: string, minify?: boolean }} options
 * @returns {import('rollup').RollupOptions & { output: import('rollup').OutputOptions }}
 */
export const classicBundle = ({ input, dir, tag, minify = true }) => ({
  input,
  output: chunkedOutput(dir),
  preserveEntrySignatures: false,
  logLevel: 'warn',
  onwarn,
  plugins: [
    sources(),
    dependencies(),
    sharedDecoratorHelper(),
    unindentTemplates(),
    litWithoutGlobals(),
    litWithoutFallbacks(),
    localforage(),
    rxjs(),
    withoutUnusedMembers(),
    classic(tag),
    // Terser numbers private members across the whole file, and esbuild within each class, which gzips better.
    minify && esbuildMinify(),
    minify &&
      terser({
        ecma: 2020,
        compress: { passes: 3, sequences: false, inline: 1, keep_fargs: false },
        format: { comments: false },
      }),
    asciiOnly(),
    chunkGraph(),
    singleFile(tag),
    sweep(),
  ],
});

/**
 * The small script that stands in for the classic one. It is always minified, since its size is its purpose.
 * @type {(input: string, file: string) => import('rollup').RollupOptions}
 */
export const standInBundle = (input, file) => ({
  input,
  output: { file, format: 'iife', sourcemap: true },
  onwarn,
  plugins: [
    css({ withLit: false }),
    translations(),
    // It has no decorators, so its class fields can stay as they are written.
    esbuild({ target: 'es2022', tsconfigRaw: { compilerOptions: { useDefineForClassFields: true } } }),
    terser({ ecma: 2020, compress: { passes: 3, sequences: false, inline: 1 } }),
    asciiOnly(),
  ],
});

/**
 * The build for bundlers, which bring the dependencies and minify.
 * @type {() => import('rollup').RollupOptions}
 */
export const moduleBundle = () => ({
  input: 'src/index.ts',
  output: chunkedOutput('dist/module'),
  external: isDependency,
  preserveEntrySignatures: 'strict',
  logLevel: 'warn',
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
  output: { ...output, sourcemap: true, inlineDynamicImports: true },
  external: /^node:/,
  onwarn,
  plugins: [sources(), dependencies()],
});
