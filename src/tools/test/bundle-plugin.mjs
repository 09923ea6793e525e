import { build } from 'esbuild';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { iconModule } from '../build/icons.mjs';

/** @type {import('esbuild').Plugin} */
const icons = {
  name: 'icons',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^game-icon:/ }, ({ path }) => ({ path: path.split(':')[1], namespace: 'icon' }));
    onLoad({ filter: /./, namespace: 'icon' }, ({ path }) => ({ contents: iconModule(path) }));
  },
};

/** @type {import('esbuild').Plugin} */
const styles = {
  name: 'styles',
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const sheet = JSON.stringify(await readFile(path, 'utf8'));
      return { contents: `import { unsafeCSS } from 'lit'; export default unsafeCSS(${sheet});` };
    });
  },
};

/**
 * The file's code, or else its source map, which only a failing test asks for.
 * @param {string} file
 * @param {boolean} asMap
 */
async function bundle(file, asMap) {
  const { outputFiles } = await build({
    entryPoints: [file],
    outfile: file,
    allowOverwrite: true,
    write: false,
    bundle: true,
    format: 'esm',
    target: 'es2022',
    conditions: ['es2015'],
    // The test runner serves its own modules, and fake-timers asks for `util` only in Node.
    external: ['/__web-dev-server__*', 'util'],
    sourcemap: asMap && 'external',
    sourcesContent: false,
    logLevel: 'silent',
    plugins: [icons, styles],
  });
  return asMap ? outputFiles[0].text : `${outputFiles[0].text}//# sourceMappingURL=${basename(file)}.map`;
}

/**
 * Serves each element test as one bundle with all that it imports. Unbundled, a page takes a thousand requests.
 * @returns {import('@web/test-runner').TestRunnerPlugin}
 */
export const bundlePlugin = () => ({
  name: 'bundle',
  serve({ path }) {
    const [, file, map] = /^(\/test\/.*\.browser\.js)(\.map)?$/.exec(path) ?? [];
    return file ? bundle(`.${decodeURIComponent(file)}`, !!map) : undefined;
  },
});
