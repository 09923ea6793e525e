import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readSetting, settingsFor } from '../../src/runtime/settings.ts';

const schema = settingsFor(['conquest', 'quest']);
const read = (name, texts) => texts.map((text) => readSetting(schema[name], text));

test('a number must be whole and within its range', () => {
  assert.deepEqual(read('npcs', [' 15 ', '1', '+2']), [15, 1, 2]);
  for (const bad of ['0', '16', '2.5', '1e1', '-1', '3 dukes'])
    assert.equal(readSetting(schema.npcs, bad), undefined, bad);
});

test('a flag is on unless it is absent or "false"', () => {
  assert.deepEqual(read('paused', ['', 'true', ' FALSE ', null]), [true, true, false, null]);
});

test('a blank value counts as none', () => {
  for (const name of ['seed', 'npcs', 'theme']) assert.equal(readSetting(schema[name], ' '), null, name);
});

test('names are separated by commas and trimmed, and must be few, short and different', () => {
  assert.deepEqual(read('dukeNames', [' Ann Lee ,, <b>Bo</b>,']), [['Ann Lee', '', '<b>Bo</b>', '']]);
  const many = (count) => Array.from({ length: count }, (_, index) => `Duke ${index}`).join();
  assert.equal(readSetting(schema.dukeNames, `${many(16)},`).length, 17);
  for (const bad of [many(17), 'x'.repeat(61), 'Ann, Bo, Ann'])
    assert.equal(readSetting(schema.dukeNames, bad), undefined, bad);
  assert.deepEqual(
    read('castleNames', [many(1016), many(1017)]).map((list) => list?.length),
    [1016, undefined],
  );
});

test('a language tag is read as people write it', () => {
  assert.deepEqual(read('lang', ['FR_ca', 'not a tag']), ['fr-CA', undefined]);
});

test('modes are separated by spaces or commas, and are those of the list that was handed in', () => {
  const texts = ['Conquest, conquest', 'quest conquest', 'conquest defense'];
  assert.deepEqual(read('modes', texts), [['conquest'], ['quest', 'conquest'], undefined]);
});
