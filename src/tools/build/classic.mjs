import { basename } from 'node:path';
import { createLoader } from './loader.mjs';

const DEFINE = 'dukesDefine';

/**
 * A chunk's name: a catalogue's language and part, a game's name, a package's name, or else rollup's choice.
 * @param {import('rollup').PreRenderedChunk} chunk
 */
export function chunkName({ facadeModuleId, moduleIds, name }) {
  const id = (facadeModuleId ?? moduleIds.at(-1) ?? '').replaceAll('\\', '/');
  const catalogue = /\/locales\/([^/]+)\/([^/]+)\.json$/.exec(id);
  if (catalogue) return `${catalogue[1]}-${catalogue[2]}`;
  if (name === 'index') return id.split('/').at(-2) ?? name;
  return name.split('.')[0];
}

/**
 * Turns the output into a classic script that carries its own loader, with its chunks flat beside it.
 * @param {string} tag The script does nothing if this element is already defined.
 * @returns {import('rollup').Plugin}
 */
export const classic = (tag) => ({
  name: 'classic',
  outputOptions: (options) => ({
    ...options,
    format: 'amd',
    amd: { define: DEFINE },
    exports: 'named',
    esModule: false,
    generatedCode: { preset: 'es2015', symbols: false },
    minifyInternalExports: true,
    entryFileNames: `${tag}.js`,
    chunkFileNames: (chunk) => `dukes-${chunkName(chunk)}-[hash].js`,
    // Two hashes must not differ by letter case alone: some file systems ignore it.
    hashCharacters: 'base36',
  }),
  resolveImportMeta: (property) => (property === 'fromFolder' ? 'module.fromFolder' : null),
  renderChunk(source, chunk) {
    // Rollup leaves out an empty list of dependencies; the loader always expects one.
    const call = source.replace(new RegExp(`^${DEFINE}\\((?!\\[)`), `${DEFINE}([], `).slice(DEFINE.length);
    if (!chunk.isEntry) return `document.currentScript.dukes${call}`;
    if (chunk.imports.length) this.error(`The main script must stand alone, but imports ${chunk.imports}.`);
    const id = JSON.stringify(`./${basename(chunk.fileName, '.js')}`);
    return `if (!customElements.get(${JSON.stringify(tag)})) (${createLoader})(${id})${call}`;
  },
});
