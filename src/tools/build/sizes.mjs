import { gzipSync } from 'node:zlib';

/**
 * Prints each file's gzipped size, the entry first; to stderr, since scripts read what `npm pack` prints.
 * @returns {import('rollup').Plugin}
 */
export const sizes = () => ({
  name: 'sizes',
  writeBundle(_options, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    for (const { code, fileName } of chunks.sort((a, b) => Number(b.isEntry) - Number(a.isEntry))) {
      console.error(`${(gzipSync(code).length / 1000).toFixed(1).padStart(7)} KB gzipped  ${fileName}`);
    }
  },
});
