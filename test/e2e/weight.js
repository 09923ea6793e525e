import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DIST } from './support.js';

/** The gzipped bytes of some of the build's files, by name or by URL. */
export const weigh = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, basename(file)))).length, 0);
