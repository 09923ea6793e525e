import { defineFailedTag } from './failed-tag.mjs';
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
    generatedCode: { preset: 'es2015', symbols: false },
    minifyInternalExports: true,
    entryFileNames: `${tag}.js`,
  }),
  resolveImportMeta: (property) => (property === 'fromFolder' ? 'module.fromFolder' : null),
  banner(chunk) {
    // A page cache may copy a part's script element and run it again, when no loader is waiting for it.
    if (!chunk.isEntry)
      return 'if (document.currentScript?.dukes) { const define = document.currentScript.dukes;';
    if (chunk.imports.length) this.error(`The main script must stand alone, but imports ${chunk.imports}.`);
    return `if (!customElements.get('${tag}')) try { const define = (${createLoader})('./${tag}');`;
  },
  footer: ({ isEntry }) => (isEntry ? `} catch (error) { (${defineFailedTag})('${tag}', error); }` : '}'),
});
