import { readdirSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { runTool } from '../run-tool.mjs';

/** The inner elements' names are public and their properties are not, so to a site each is a plain element. */
function innerElements() {
  const typedByEntry = readFileSync('src/index.ts', 'utf8');
  const names = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts'))
    // As `define` takes them: a name, and its class.
    .flatMap((path) => readFileSync(`src/${path}`, 'utf8').match(/'dukes-[\w-]+'(?=: \w+ *(,|\}|$))/gm) ?? [])
    .filter((name) => !typedByEntry.includes(`    ${name}: `));
  const entries = [...new Set(names)].sort().map((name) => `    ${name}: HTMLElement;\n`);
  return `declare global {\n  interface HTMLElementTagNameMap {\n${entries.join('')}  }\n}\n`;
}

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
    const entry = `export * from '../types/src/index.js';\n${innerElements()}`;
    await this.fs.writeFile('dist/module/index.d.ts', entry);
    await this.fs.writeFile('dist/engine.d.ts', "export * from './types/src/engine.js';\n");
  },
});
