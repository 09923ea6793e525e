import { rm } from 'node:fs/promises';
import { runTool } from '../run-tool.mjs';

/**
 * Writes the declarations of both entries to dist/types, and a `.d.ts` beside each entry that points there.
 * @returns {import('rollup').Plugin}
 */
export const types = () => ({
  name: 'types',
  async writeBundle() {
    await rm('dist/types', { recursive: true, force: true });
    if (!runTool('typescript', 'tsc', ['-p', 'tsconfig.types.json']))
      this.error('tsc wrote no declarations.');
    await this.fs.writeFile('dist/module/index.d.ts', "export * from '../types/src/index.js';\n");
    await this.fs.writeFile('dist/engine.d.ts', "export * from './types/src/engine.js';\n");
  },
});
