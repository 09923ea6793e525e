import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { LANGUAGES } from '../../src/runtime/language.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const PLURAL = /\.(zero|one|two|few|many|other)$/;

const list = (...path) => readdirSync(join(ROOT, ...path)).sort();
const read = (...path) => readFileSync(join(ROOT, ...path), 'utf8');
const catalogue = (language, file) => JSON.parse(read('locales', language, file));
const stem = (key) => key.replace(PLURAL, '');
const stems = (strings) => [...new Set(Object.keys(strings).map(stem))].sort();
const placeholders = (text) => [...new Set(text.match(/\{[^}]*\}/g))].sort();

test('the languages on offer are the folders of locales/', () => {
  assert.deepEqual(LANGUAGES.toSorted(), list('locales'));
});

for (const language of LANGUAGES) {
  test(`${language} has the files, keys and placeholders of English`, () => {
    assert.deepEqual(list('locales', language), list('locales', 'en'));
    for (const file of list('locales', 'en')) {
      const [english, strings] = [catalogue('en', file), catalogue(language, file)];
      assert.deepEqual(stems(strings), stems(english), file);
      for (const [key, text] of Object.entries(strings)) {
        const model = english[key] ?? english[`${stem(key)}.other`] ?? english[stem(key)];
        // A form such as "one" may spell its number out.
        const needed = (name) => name !== '{count}' || !PLURAL.test(key) || key.endsWith('.other');
        assert.ok(text.trim(), `${key} is empty`);
        assert.deepEqual(placeholders(text).filter(needed), placeholders(model).filter(needed), key);
      }
    }
  });

  test(`${language} has the plural forms that its counts need, and none that it lacks`, () => {
    const rules = new Intl.PluralRules(language);
    // Forms that only millions take may be left to "other".
    const common = new Set(['other', ...Array.from({ length: 1000 }, (_, count) => rules.select(count))]);
    for (const file of list('locales', 'en')) {
      const strings = catalogue(language, file);
      for (const key of Object.keys({ ...catalogue('en', file), ...strings })) {
        const form = PLURAL.exec(key)?.[1];
        if (!form) continue;
        if (key in strings) assert.ok(rules.resolvedOptions().pluralCategories.includes(form), key);
        for (const each of common) assert.ok(`${stem(key)}.${each}` in strings, `${stem(key)}.${each}`);
      }
    }
  });
}

test('every key that the source spells out is in the English catalogues', () => {
  const keys = list('locales', 'en').flatMap((file) => Object.keys(catalogue('en', file)));
  const known = new Set([...keys, ...keys.map(stem)]);
  const areas = [...new Set(keys.map((key) => key.split('.')[0]))].join('|');
  // Whatever is given to t(), and any text that begins like a key, since many reach t() through a variable.
  const pattern = new RegExp(`(?<=\\bt\\(\\s*')[^']+(?=')|(?<=')(?:${areas})\\.[\\w.-]+(?=')`, 'g');
  const used = readdirSync(join(ROOT, 'src'), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) =>
      // Defense's controls have a t() of their own, which adds the game's name.
      (read('src', file).match(pattern) ?? []).map((key) =>
        /defense.ui/.test(file) && known.has(`defense.${key}`) ? `defense.${key}` : key,
      ),
    );
  assert.ok(used.includes('title.play') && used.includes('attack.none'));
  assert.deepEqual(
    used.filter((key) => !known.has(key)),
    [],
  );
});
