import { transform } from 'esbuild';

/**
 * Imports a `.css` file for Lit's `static styles`. With no target set, esbuild leaves modern syntax as written.
 * Without Lit, the import has only the `cssText` of a `CSSResult`.
 * @returns {import('rollup').Plugin}
 */
export const css = ({ withLit = true } = {}) => ({
  name: 'css',
  async transform(source, id) {
    if (!id.endsWith('.css')) return null;
    const { code, warnings } = await transform(source, { loader: 'css', minify: true, sourcefile: id });
    for (const { text, location } of warnings) this.warn(`line ${location?.line}: ${text}`);
    const text = JSON.stringify(code.trim());
    return {
      code: withLit
        ? `import { unsafeCSS } from 'lit';\nexport default unsafeCSS(${text});`
        : `export default { cssText: ${text} };`,
      map: { mappings: '' },
    };
  },
});
