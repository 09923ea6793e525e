import { build } from 'esbuild';

/** @type {import('esbuild').Plugin} */
const noPictures = {
  name: 'no-pictures',
  setup(bundler) {
    bundler.onResolve({ filter: /^game-icon:|\.css$/ }, ({ path }) => ({ path, namespace: 'blank' }));
    bundler.onLoad({ filter: /./, namespace: 'blank' }, () => ({ contents: '', loader: 'text' }));
  },
};

/**
 * The tag's table of settings. It lists the games, whose sheets and icons Node cannot import unbundled.
 * @returns {Promise<typeof import('../../runtime/settings.ts') & typeof import('../../runtime/warnings.ts')>}
 */
export async function loadSettings() {
  const { outputFiles } = await build({
    stdin: {
      contents: `export * from './settings.ts'; export * from './warnings.ts';`,
      resolveDir: 'src/runtime',
    },
    bundle: true,
    write: false,
    format: 'esm',
    platform: 'node',
    logLevel: 'error',
    plugins: [noPictures],
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`);
}
