import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { CHUNKS, fileOf } from './chunks.js';
import { DIST } from './support.js';

const SINGLE_FILE = 'dukes-of-the-realm.all.js';
const STAND_IN = 'dukes-of-the-realm.lazy.js';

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

test('every built script but the single file names a source map that is beside it', () => {
  const files = readdirSync(DIST, { recursive: true });
  const scripts = files.filter((file) => file.endsWith('.js') && file !== SINGLE_FILE);
  assert.ok(scripts.length >= CHUNKS.length);
  for (const file of scripts) {
    assert.ok(read(file).endsWith(`//# sourceMappingURL=${basename(file)}.map\n`), file);
    assert.ok(files.includes(`${file}.map`), file);
  }
});

test('the classic scripts and the parts are all ASCII', () => {
  const files = [SINGLE_FILE, STAND_IN, ...CHUNKS.map(({ file }) => file)];
  const others = files.filter((file) => /\P{ASCII}/u.test(read(file)));
  assert.deepEqual(others, []);
});

test('the single file holds nothing that upsets a script element, and names no source map', () => {
  assert.equal(/<\/?script|<!--|sourceMappingURL/i.exec(read(SINGLE_FILE))?.[0], undefined);
});

test('the single file begins with the credit for its art, and the licence of every dependency', () => {
  const [comment] = /\/\*![^]*?\*\//.exec(read(SINGLE_FILE));
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const named = comment
    .match(/^Includes .*/gm)
    .join(' ')
    .split(' ');
  const missing = [...Object.keys(dependencies), 'colyseus.js', 'zzfx'].filter(
    (name) => !named.includes(name),
  );
  assert.deepEqual(missing, []);
  assert.ok(comment.includes(readFileSync('LICENSE', 'utf8').trim()));
  assert.match(comment, /game-icons\.net.*CC BY 3\.0.*Apache License/s);
});

test('the stand-in is at most 4 KB gzipped', (t) => {
  const bytes = gzipSync(read(STAND_IN)).length;
  t.diagnostic(`${(bytes / 1000).toFixed(2)} KB gzipped, of 4`);
  assert.ok(bytes <= 4000, `${bytes} bytes`);
});
