import { createLoader } from './loader.mjs';

/**
 * Turns the output into a classic script that carries its own loader, with its chunks flat beside it.
 * Each file is an AMD module, in a block that gives it a `define` of its own, so the page's is never called.
 * @param {string} tag The script does nothing if this element is already defined.
 * @returns {import('rollup').Plugin}
 */
export const classic = (tag) => ({
  name: 'classic',
  outputOptions: (options) => ({
    ...options,
    format: 'amd',
    exports: 'named',
    esModule: false,
    generatedCode: 'es2015',
    minifyInternalExports: true,
    entryFileNames: `${tag}.js`,
  }),
  resolveImportMeta: (property) => (property === 'fromFolder' ? 'module.fromFolder' : null),
  banner(chunk) {
    if (!chunk.isEntry) return '{ const define = document.currentScript.dukes;';
    if (chunk.imports.length) this.error(`The main script must stand alone, but imports ${chunk.imports}.`);
    return `if (!customElements.get('${tag}')) { const define = (${createLoader})('./${tag}');`;
  },
  footer: '}',
});
