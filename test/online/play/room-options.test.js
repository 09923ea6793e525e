import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { CONQUEST_MATCH } from '../../../src/games/conquest/online.ts';
import { COOP_MATCH } from '../../../src/games/defense/online.ts';
import { HOSTED } from '../../../src/games/headless.ts';
import { roomOptionsFrom } from '../../../src/online/play/join-options.ts';
import { roomFields, seatingShown } from '../../../src/online/ui/room-form.ts';
import { SETTINGS } from '../../../src/runtime/settings.ts';

const DEFAULTS = Object.fromEntries(Object.entries(SETTINGS).map(([name, { fallback }]) => [name, fallback]));
const sentFor = (kind, settings) => roomOptionsFrom(kind, { ...DEFAULTS, ...settings });
const fieldsOf = (kind, options = {}, locked = false) =>
  roomFields({ t: (key) => key, settings: { get: () => locked } }, kind, options);
const labelsOf = (...form) => fieldsOf(...form).map(({ label }) => label);

test('conquest sends its attributes, with a seat for each person or duke', () => {
  assert.deepEqual(sentFor(CONQUEST_MATCH, { players: 3, npcs: 4, rules: 'siege', neutrals: null }), {
    players: 3,
    seats: 5,
    seed: null,
    rules: 'siege',
    difficulty: 'normal',
    gridWidth: 160,
    gridHeight: 100,
    turnDuration: 200,
  });
  assert.equal(sentFor(CONQUEST_MATCH, { players: 6, npcs: 1 }).seats, 6);
});

test('co-op sends only the seed and as many players as it seats', () => {
  assert.deepEqual(sentFor(COOP_MATCH, { players: 8, seed: 'a', difficulty: 'hard' }), {
    players: 4,
    seed: 'a',
  });
});

test('the form offers the people, any NPCs and the labelled options, but only the people when locked', () => {
  assert.deepEqual(labelsOf(CONQUEST_MATCH), [
    'hall.people',
    'hall.npcs',
    'setting.rules',
    'setting.difficulty',
  ]);
  assert.deepEqual(labelsOf(COOP_MATCH), ['hall.people']);
  assert.deepEqual(labelsOf(CONQUEST_MATCH, {}, true), ['hall.people']);
});

test('more people keep their NPCs for as long as there are seats', () => {
  const [people] = fieldsOf(CONQUEST_MATCH, { players: 2, seats: 5 });
  assert.deepEqual(people.toOptions('3'), { players: 3, seats: 6 });
  assert.deepEqual(people.toOptions('7'), { players: 7, seats: 8 });
  assert.deepEqual(seatingShown(CONQUEST_MATCH, { players: 2, seats: 16 }), { players: 2, seats: 8 });
});

test('one more line in a match’s options is enough to send an attribute or to add a field', () => {
  const options = {
    hero: { choices: ['knight', 'wizard'], default: 'knight' },
    fog: { choices: ['off', 'on'], default: 'off', label: 'setting.fog' },
    lives: { min: 1, max: 3, default: 2, label: 'setting.lives' },
  };
  const kind = { ...COOP_MATCH, options };
  assert.deepEqual(sentFor(kind, { hero: 'wizard' }), { players: 2, seed: null, hero: 'wizard' });
  const [, fog, lives] = fieldsOf(kind);
  assert.deepEqual([fog.value, fog.choices.map(({ text }) => text)], ['off', ['fog.off', 'fog.on']]);
  assert.deepEqual([fog.toOptions('on'), lives.toOptions('3')], [{ fog: 'on' }, { lives: 3 }]);
});

test('a number is offered in its steps', () => {
  const gold = { min: 100, max: 1000, step: 400, default: 500, label: 'setting.gold' };
  const [, field] = fieldsOf({ ...COOP_MATCH, options: { gold } });
  assert.deepEqual(
    field.choices.map(({ value }) => value),
    [100, 500, 900],
  );
});

test('every field of every room form has its strings, and a list short enough to read', () => {
  const folder = new URL('../../../locales/en/', import.meta.url);
  const keys = readdirSync(folder).flatMap((file) =>
    Object.keys(JSON.parse(readFileSync(new URL(file, folder)))),
  );
  for (const { kind } of HOSTED.flatMap(({ matches = [] }) => matches)) {
    for (const { label, choices } of fieldsOf(kind)) {
      const words = choices.filter(({ value }) => typeof value === 'string').map(({ text }) => text);
      for (const key of [label, ...words]) assert.ok(keys.includes(key), `No catalogue has "${key}".`);
      assert.ok(choices.length <= 30, `${label} has ${choices.length} values: give it a step.`);
    }
  }
});
