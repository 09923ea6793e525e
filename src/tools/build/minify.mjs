import { build } from 'esbuild';

/**
 * Minifies each chunk with esbuild. It is told to bundle, though a chunk imports nothing by now, because only
 * then does it make all its savings, such as `let` for `const`.
 * @returns {import('rollup').Plugin}
 */
export const esbuildMinify = () => ({
  name: 'esbuild-minify',
  async renderChunk(contents) {
    const { outputFiles } = await build({
      stdin: { contents },
      bundle: true,
      minify: true,
      target: 'es2022',
      // The one format that neither wraps the code nor takes its "use strict" for granted.
      format: 'cjs',
      tsconfigRaw: {},
      sourcemap: 'external',
      outfile: 'chunk.js',
      write: false,
      logLevel: 'error',
    });
    const [map, code] = ['.map', '.js'].map((ending) =>
      outputFiles.find(({ path }) => path.endsWith(ending)),
    );
    return code && { code: code.text, map: map?.text };
  },
});
