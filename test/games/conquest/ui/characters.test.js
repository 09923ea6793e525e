import assert from 'node:assert/strict';
import { test } from 'node:test';
import { habitOf, titleOf } from '../../../../src/games/conquest/ui/characters.ts';
import english from '../../../../locales/en/conquest.json' with { type: 'json' };

const tag = { t: (key) => english[key] };
const describe = (duke) => [titleOf({ name: 'Aude', ...duke }, tag), habitOf(duke, tag)];

test('a duke is known by its character, or as a master, or by its name alone', () => {
  assert.deepEqual(describe({ controller: 'hard', character: 'raider' }), [
    'Aude (Raider)',
    'Attacks dukes early.',
  ]);
  assert.deepEqual(describe({ controller: 'master' }), ['Aude (Master)', 'Plans far ahead.']);
  assert.deepEqual(describe({ controller: 'classic' }), ['Aude', '']);
});
