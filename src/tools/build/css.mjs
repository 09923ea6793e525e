import { transform } from 'esbuild';

/**
 * Takes out the spaces that esbuild leaves around commas and slashes, and after a custom property's name.
 * @type {(sheet: string) => string}
 */
const tighten = (sheet) =>
  sheet.replace(/"[^"]*"|'[^']*'|(, | \/ |--[\w-]+: (?![;}]))/g, (all, loose) =>
    loose ? all.replaceAll(' ', '') : all,
  );

/**
 * Imports a `.css` file as a minified string. With no target set, esbuild leaves modern syntax as written.
 * @returns {import('rollup').Plugin}
 */
export const css = () => ({
  name: 'css',
  async transform(source, id) {
    if (!id.endsWith('.css')) return null;
    const { code, warnings } = await transform(source, { loader: 'css', minify: true, sourcefile: id });
    for (const { text, location } of warnings) this.warn(`line ${location?.line}: ${text}`);
    return { code: `export default ${JSON.stringify(tighten(code.trim()))};`, map: { mappings: '' } };
  },
});
