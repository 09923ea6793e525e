import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ENEMY_KINDS, MONSTERS } from '../../../src/games/quest/rules/enemies.ts';
import { HERO_KINDS } from '../../../src/games/quest/rules/heroes.ts';

test('every hero and enemy has its strings in every language', () => {
  const keys = [
    ...[...HERO_KINDS, ...ENEMY_KINDS].flatMap((kind) => [`who.${kind}`, `art.${kind}`]),
    ...HERO_KINDS.flatMap((kind) => [`knack.${kind}`, `deed.${kind}`]),
    ...MONSTERS.flatMap((kind) => [`knack.${kind}`, `chronicle.quest.${kind}`]),
  ];
  for (const language of ['en', 'fr', 'de', 'es']) {
    const file = new URL(`../../../locales/${language}/quest.json`, import.meta.url);
    const strings = JSON.parse(readFileSync(file));
    const missing = keys.filter((key) => !strings[key]);
    assert.deepEqual(missing, [], language);
  }
});
