// `npm run docs`
import { writeFileSync } from 'node:fs';
import { generatedFiles } from './files.mjs';
import { loadSettings } from './settings.mjs';

for (const [path, text] of Object.entries(generatedFiles(await loadSettings()))) {
  writeFileSync(path, text);
  console.log(`Wrote ${path}`);
}
