import assert from 'node:assert/strict';
import { test } from 'node:test';
import { presetDefaults } from '../../src/games/conquest/ui/setup.ts';
import { SettingsStore } from '../../src/runtime/settings-store.ts';

const CONQUEST = { rules: { mode: 'conquest' }, setup: { defaults: presetDefaults } };
const QUEST = { rules: { mode: 'quest' }, setup: {} };

/** The settings of a tag with these attributes, whose player last chose `level` in conquest. */
function returning(attributes = {}, level = 'master') {
  const element = { getAttribute: (name) => attributes[name] ?? null, querySelector: () => null };
  const settings = new SettingsStore(element, ['conquest', 'quest']);
  settings.rememberedLevel = (mode) => ({ conquest: level })[mode];
  return settings;
}

test('a remembered level is the default of its own game only', () => {
  assert.equal(returning().all(CONQUEST).difficulty, 'master');
  assert.equal(returning().all(QUEST).difficulty, 'normal');
  assert.equal(returning({ mode: 'conquest' }).get('difficulty'), 'master');
  assert.equal(returning({ mode: 'quest' }).get('difficulty'), 'normal');
});

test('a remembered level yields to the site, the classic preset, a choice and the daily game’s default', () => {
  assert.equal(returning({ difficulty: 'easy' }).all(CONQUEST).difficulty, 'easy');
  assert.equal(returning({ preset: 'classic' }).all(CONQUEST).difficulty, 'classic');
  assert.equal(returning().all(CONQUEST, { difficulty: 'hard' }).difficulty, 'hard');
  assert.equal(returning().all(CONQUEST, { difficulty: null }).difficulty, 'normal');
});

test('a garbled level is ignored', () => {
  for (const level of ['godlike', 7, null, false, {}])
    assert.equal(returning({}, level).all(CONQUEST).difficulty, 'normal');
});
