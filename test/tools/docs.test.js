import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { generatedFiles } from '../../src/tools/docs/files.mjs';
import { createManifest } from '../../src/tools/docs/manifest.mjs';
import { SCHEMA } from '../../src/tools/docs/settings.mjs';

const { tag, elements } = createManifest(SCHEMA);
const sources = readdirSync('src', { recursive: true })
  .filter((path) => /\.(ts|css)$/.test(path) && !path.endsWith('tag-types.ts'))
  .map((path) => readFileSync(`src/${path}`, 'utf8'))
  .join('\n');
const found = (pattern) => [...new Set([...sources.matchAll(pattern)].map((match) => match[1]))].sort();
const names = (entries) => entries.map(({ name }) => name).sort();

for (const [path, text] of Object.entries(generatedFiles(SCHEMA))) {
  test(`${path} agrees with the settings table and the JSDoc`, () => {
    assert.ok(readFileSync(path, 'utf8') === text, `${path} is out of date: run \`npm run docs\`.`);
  });
}

test('a new keyword reaches the manifest, the reference and the demo from the table alone', () => {
  const theme = { ...SCHEMA.theme, keywords: ['light', 'sepia'] };
  const files = generatedFiles({ ...SCHEMA, theme });
  for (const text of Object.values(files)) assert.match(text, /sepia/);
});

test('an attribute that is only in the table, or only in the types, is named', () => {
  const { seed, ...rest } = SCHEMA;
  assert.throws(() => createManifest({ ...SCHEMA, moatDepth: seed }), /@attr moat-depth/);
  assert.throws(() => createManifest(rest), /"seed", which is not in SETTINGS/);
});

test('the documented parts are those that the elements have', () => {
  assert.deepEqual(names(tag.cssParts), found(/\bpart="([\w-]+)"/g));
});

test('the documented slots are those that the elements have', () => {
  assert.deepEqual(names(tag.slots), ['', ...found(/<slot name="(\w+)"/g)]);
});

test('every public element is documented, with `for` and its parts', () => {
  assert.deepEqual(names(elements), found(/class (\w+) extends PublicElement/g));
  for (const { tagName, description, attributes, cssParts } of elements) {
    assert.ok(sources.includes(`'${tagName}': `) && description, tagName);
    assert.ok(attributes[0].name === 'for' && attributes[0].description, tagName);
    assert.ok(
      cssParts.length && names(cssParts).every((part) => names(tag.cssParts).includes(part)),
      tagName,
    );
  }
});

test('every theme property that the game reads is documented', () => {
  const read = found(/var\((--dukes-[a-z-]+)[,)]/g);
  assert.ok(read.includes('--dukes-accent'));
  for (const name of read) assert.ok(names(tag.cssProperties).includes(name), name);
});
