import { transform } from 'esbuild';

/**
 * Imports a `.css` file for Lit's `static styles`. With no target set, esbuild leaves modern syntax as written.
 * @returns {import('rollup').Plugin}
 */
export const css = () => ({
  name: 'css',
  async transform(source, id) {
    if (!id.endsWith('.css')) return null;
    const { code, warnings } = await transform(source, { loader: 'css', minify: true, sourcefile: id });
    for (const { text, location } of warnings) this.warn(`line ${location?.line}: ${text}`);
    return {
      code: `import { unsafeCSS } from 'lit';\nexport default unsafeCSS(${JSON.stringify(code.trim())});`,
      map: { mappings: '' },
    };
  },
});
