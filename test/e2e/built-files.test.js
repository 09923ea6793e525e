import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { CHUNKS, fileOf } from './chunks.js';
import { DIST } from './support.js';

const read = (file) => readFileSync(join(DIST, file), 'utf8');

/** Each string such as "toolbar.menu" in a built file, with the TypeScript line that its source map gives. */
function tracedStrings(file) {
  const payload = JSON.parse(read(`${file}.map`));
  const map = new SourceMap(payload);
  return read(file)
    .split('\n')
    .flatMap((code, line) =>
      [...code.matchAll(/(?<=\()"([a-z]+[.-][a-z]+)"(?=[,)])/g)].map(({ 1: text, index }) => ({
        text,
        ...map.findEntry(line, index),
      })),
    )
    .filter(({ originalSource }) => /(^|\/)src\/.*\.ts$/.test(originalSource))
    .map(({ text, originalSource, originalLine }) => {
      const source = payload.sourcesContent[payload.sources.indexOf(originalSource)];
      return { text, originalSource, line: source.split('\n')[originalLine] };
    });
}

for (const file of ['dukes-of-the-realm.js', fileOf('src/games/defense/index.ts')]) {
  test(`the source map of ${file.replace(/-[\da-f]{8}/, '')} leads to the right lines of TypeScript`, () => {
    const traced = tracedStrings(file);
    assert.ok(traced.length >= 20, `only ${traced.length} strings were traced`);
    assert.deepEqual(
      traced.filter(({ text, line }) => !line.includes(text)),
      [],
    );
  });
}

test('every built script names a source map that is beside it', () => {
  const files = readdirSync(DIST, { recursive: true });
  const scripts = files.filter((file) => file.endsWith('.js'));
  assert.ok(scripts.length >= CHUNKS.length);
  for (const file of scripts) {
    assert.ok(read(file).endsWith(`//# sourceMappingURL=${basename(file)}.map\n`), file);
    assert.ok(files.includes(`${file}.map`), file);
  }
});

test('the classic script and its parts are all ASCII', () => {
  const others = CHUNKS.map(({ file }) => file).filter((file) => /\P{ASCII}/u.test(read(file)));
  assert.deepEqual(others, []);
});
