import { createManifest } from './manifest.mjs';
import { referencePage } from './reference.mjs';

/**
 * What the configurator needs of the manifest, as a script: a page on file:// cannot fetch JSON.
 * @param {import('./manifest.mjs').Tag} tag
 */
function demoScript({ attributes }) {
  const lines = attributes.map(({ name, type, keywords, range, default: fallback }) => {
    const facts = { flag: type?.text === 'boolean' || undefined, keywords, range, fallback };
    return `  "${name}": ${JSON.stringify(facts)},\n`;
  });
  return `// Written by \`npm run docs\`.\nwindow.ATTRIBUTES = {\n${lines.join('')}};\n`;
}

/**
 * Every file that is made from the settings table and the tag's JSDoc, by path.
 * @param {import('./manifest.mjs').Schema} schema
 */
export function generatedFiles(schema) {
  const { manifest, tag, elements, standIn, editor } = createManifest(schema);
  return {
    'custom-elements.json': `${JSON.stringify(manifest, null, 2)}\n`,
    'docs/reference.md': referencePage(tag, elements, standIn, editor),
    'demo/attributes.js': demoScript(tag),
  };
}
