import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from './support.js';

/** The classic script's files, each with the modules that it holds and the files that it imports. */
export const CHUNKS = JSON.parse(readFileSync(join(DIST, 'chunks.json'), 'utf8'));

/** The name of the built file that holds a source module, such as `src/index.ts`. */
export function fileOf(module) {
  const chunk = CHUNKS.find(({ modules }) => modules.includes(module));
  assert.ok(chunk, `No built file holds ${module}. If it has moved, give the test its new path.`);
  return chunk.file;
}
