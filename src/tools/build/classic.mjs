import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { createLoader } from './loader.mjs';

const DEFINE = 'dukesDefine';

/** What rollup writes for an `import()` of any catalogue: a function with a case for each file. */
const CATALOGUE_SWITCH =
  /(function __variableDynamicImportRuntime\w+\(path\)) \{\s*switch[^]*?Unknown variable dynamic import[^]*?\}\)\s*\}\s*\}/;

/**
 * Works a catalogue's chunk out from its path, so that the script does not grow with each language and game.
 * A catalogue that is imported outright has no chunk: `Language` never asks for those.
 * @type {(code: string, release: string) => string}
 */
const computeCatalogues = (code, release) =>
  code.replace(CATALOGUE_SWITCH, (_all, signature) => {
    const chunk = `path.replace(/.*\\/(.+)\\/(.+)\\.json/, './dukes-$1-$2-${release}')`;
    return `${signature} { return new Promise((resolve, reject) => require([${chunk}], resolve, reject)); }`;
  });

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
export function classic(tag) {
  let release = '';
  return {
    name: 'classic',
    // Chunks only work with the script that they were built with, so all carry one hash, which compresses away.
    buildEnd() {
      const sources = [...this.getModuleIds()].map((id) => this.getModuleInfo(id)?.code ?? '').sort();
      release = createHash('sha256').update(sources.join()).digest('hex').slice(0, 8);
    },
    outputOptions: (options) => ({
      ...options,
      format: 'amd',
      amd: { define: DEFINE },
      exports: 'named',
      esModule: false,
      generatedCode: { preset: 'es2015', symbols: false },
      minifyInternalExports: true,
      hoistTransitiveImports: false,
      entryFileNames: `${tag}.js`,
      chunkFileNames: (chunk) => `dukes-${chunkName(chunk)}-${release}.js`,
    }),
    resolveImportMeta: (property) => (property === 'fromFolder' ? 'module.fromFolder' : null),
    // A page in any encoding must read the script alike, and minifiers leave tagged templates as they are.
    generateBundle(_options, bundle) {
      const escape = (/** @type {string} */ letter) =>
        `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk') file.code = file.code.replace(/[\u0080-\uffff]/g, escape);
      }
    },
    renderChunk(source, chunk) {
      // Rollup leaves out an empty list of dependencies; the loader always expects one.
      const call = computeCatalogues(source, release)
        .replace(new RegExp(`^${DEFINE}\\((?!\\[)`), `${DEFINE}([], `)
        .slice(DEFINE.length);
      if (!chunk.isEntry) return `document.currentScript.dukes${call}`;
      if (chunk.imports.length) this.error(`The main script must stand alone, but imports ${chunk.imports}.`);
      const id = JSON.stringify(`./${basename(chunk.fileName, '.js')}`);
      return `if (!customElements.get(${JSON.stringify(tag)})) (${createLoader})(${id})${call}`;
    },
  };
}
