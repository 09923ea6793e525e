import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';

/**
 * Removes the hashed chunks and their source maps that earlier builds left in the output folder, and nothing else.
 * @returns {import('rollup').Plugin}
 */
export const sweep = () => ({
  name: 'sweep',
  async writeBundle({ dir = '' }, bundle) {
    for (const name of await readdir(dir)) {
      if (/^dukes-.+-[a-z0-9]{8}\d*\.js(\.map)?$/.test(name) && !(name in bundle)) await rm(join(dir, name));
    }
  },
});
