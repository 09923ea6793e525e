import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { CHUNKS, fileOf } from './chunks.js';
import { DIST, ROOT } from './support.js';

/** What must have come before the clock of a game of conquest runs. */
const RUNNING = ['src/index.ts'];

/** With the terrain, the guide, the autosave's storage, and the plans, news and effects of a first attack. */
const FIRST_MINUTE = [
  ...RUNNING,
  'src/games/conquest/ui/map/land.ts',
  'src/runtime/english.ts',
  'src/games/conquest/help/guide.ts',
  'locales/en/conquest-guide.json',
  'src/runtime/saves/save-store.ts',
  'locales/en/saves.json',
  'src/games/conquest/ui/plans/index.ts',
  'locales/en/conquest-plans.json',
  'src/games/conquest/ui/events/index.ts',
  'locales/en/conquest-news.json',
];

/** In gzipped kilobytes. */
const LIMITS = { running: 70, firstMinute: 95, game: 45, defense: 80 };

const MODULES = CHUNKS.flatMap(({ modules }) => modules);
const LANGUAGES = readdirSync(join(ROOT, 'locales'));
const OTHER_GAMES = readdirSync(join(ROOT, 'src/games'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'conquest')
  .map(({ name }) => name);

/** The files that hold these modules, and all that those import. */
function filesFor(modules) {
  const files = new Set(modules.map(fileOf));
  for (const name of files) {
    for (const imported of CHUNKS.find(({ file }) => file === name).imports) files.add(imported);
  }
  return [...files];
}

const kilobytesOf = (file) => gzipSync(readFileSync(join(DIST, file))).length / 1000;
const total = (files) => files.reduce((sum, file) => sum + kilobytesOf(file), 0);

function assertWithin(t, files, limit) {
  const figure = `${total(files).toFixed(1)} KB gzipped, of ${limit}`;
  const rows = files.map((file) => `${kilobytesOf(file).toFixed(1).padStart(6)}  ${file}`);
  t.diagnostic(figure);
  assert.ok(total(files) <= limit, [figure, ...rows].join('\n'));
}

test('a running conquest in English is within its size limit', (t) => {
  assertWithin(t, filesFor(RUNNING), LIMITS.running);
});

test('the first minute of conquest is within its size limit', (t) => {
  assertWithin(t, filesFor(FIRST_MINUTE), LIMITS.firstMinute);
});

test('the main script holds conquest and its English', () => {
  const needed = ['src/games/conquest/index.ts', 'locales/en/shell.json', 'locales/en/conquest.json'];
  assert.deepEqual(filesFor(needed), ['dukes-of-the-realm.js']);
});

for (const game of OTHER_GAMES) {
  const entry = `src/games/${game}/index.ts`;
  const help = MODULES.filter((module) => module.startsWith(`src/games/${game}/help/`));
  const strings = (language) => MODULES.filter((module) => module.startsWith(`locales/${language}/${game}`));

  test(`${game}, with its help and its longest strings, is within its size limit`, (t) => {
    const downloaded = filesFor(['src/index.ts']);
    const [largest] = LANGUAGES.map((language) => filesFor([entry, ...help, ...strings(language)]))
      .map((files) => files.filter((file) => !downloaded.includes(file)))
      .sort((a, b) => total(b) - total(a));
    assertWithin(t, largest, LIMITS[game] ?? LIMITS.game);
  });

  test(`the first minute of conquest downloads neither ${game} nor its strings`, () => {
    const own = [entry, ...LANGUAGES.flatMap(strings)].map(fileOf);
    assert.deepEqual(
      filesFor(FIRST_MINUTE).filter((file) => own.includes(file)),
      [],
    );
  });
}
