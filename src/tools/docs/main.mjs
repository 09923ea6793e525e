// `npm run docs`
import { writeFileSync } from 'node:fs';
import { generatedFiles } from './files.mjs';
import { SCHEMA } from './settings.mjs';

for (const [path, text] of Object.entries(generatedFiles(SCHEMA))) {
  writeFileSync(path, text);
  console.log(`Wrote ${path}`);
}
