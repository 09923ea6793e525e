import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createGame, exportReplay, restoreGame } from '../../../../src/engine.ts';
import { createRandom } from '../../../../src/engine/random.ts';
import { RECORD_LENGTH } from '../../../../src/games/quest/rules/codes.ts';
import { questReader } from '../../../../src/games/quest/rules/reader.ts';
import { follow, give, HEROES, seeds } from './support.js';

const sample = readFileSync(new URL('../../../engine/samples/quest-1.json', import.meta.url), 'utf8');

test('a game restored after any command, advised or not, plays on identically', () => {
  for (const seed of seeds(6)) {
    const random = createRandom(seed);
    const game = createGame('quest', {
      seed,
      hero: null,
      difficulty: random.pick(['easy', 'normal', 'hard']),
    });
    give(game, { type: 'choose', hero: random.pick(HEROES) });
    while (!game.over) {
      const copy = restoreGame(game.serialize());
      const { phase, actions, castleOpen } = game.snapshot();
      const { action } = random.pick(actions.filter(({ affordable }) => affordable));
      const type = castleOpen ? 'castle' : random.pick(['fight', 'fight', 'move']);
      for (const each of [game, copy]) give(each, phase === 'combat' ? { type: 'act', action } : { type });
      assert.equal(copy.serialize(), game.serialize());
    }
    assert.deepEqual(restoreGame(game.serialize()).snapshot(), game.snapshot());
  }
});

test('a replay ends where its game did', () => {
  const game = createGame('quest', { seed: 'replay', hero: null });
  const end = follow(game);
  const replay = restoreGame(exportReplay(game));
  replay.tape.seek(Infinity);
  assert.deepEqual(replay.snapshot(), end);
  assert.deepEqual(restoreGame(game.serialize()).snapshot(), end);
});

test('the record keeps only the latest fights', () => {
  const game = createGame('quest', { seed: 'long', difficulty: 'easy' });
  for (let fights = 0; fights < RECORD_LENGTH + 5; fights++) {
    give(game, { type: 'fight' });
    follow(game, ({ phase }) => phase === 'exploring');
  }
  const { record } = restoreGame(game.serialize()).snapshot();
  assert.deepEqual([record.length, record[0].number], [RECORD_LENGTH, 6]);
});

test('a save of format 1 opens in mid-fight and can be finished', () => {
  const game = restoreGame(sample);
  const { phase, hero, keys, round } = game.snapshot();
  assert.deepEqual([phase, hero.kind, keys.length, round], ['combat', 'assassin', 1, 2]);
  assert.equal(follow(game).status, 'over');
});

test('a save with any field missing or mistyped is refused', () => {
  const { state } = JSON.parse(sample);
  const visit = (holder) => {
    for (const [key, value] of Object.entries(holder)) {
      for (const wrong of [undefined, 0.5, {}]) {
        holder[key] = wrong;
        assert.throws(() => questReader.state(state), { code: 'damaged-save' }, key);
      }
      holder[key] = value;
      if (value && typeof value === 'object') visit(value);
    }
  };
  visit(state);
});

test('a save that contradicts itself is refused, and the field named', () => {
  const damages = {
    'duel.hp': ({ duel }) => (duel.hp = 999),
    'duel.calm': ({ duel }) => (duel.calm = 9),
    lastRound: ({ duel }) => duel.enemyHp--,
    keys: ({ keys }) => keys.push(keys[0]),
    location: (state) => (state.enemy = 'dragon'),
    enemy: (state) => Object.assign(state, { enemy: 'dragon', location: 'castle' }),
    phase: (state) => (state.phase = 'choosing'),
    record: ({ record }) => record.pop(),
    random: ({ random }) => random.fill(0),
    'numbers.costs.light': ({ numbers }) => (numbers.costs.light = 1),
  };
  for (const [field, damage] of Object.entries(damages)) {
    const save = JSON.parse(sample);
    damage(save.state);
    assert.throws(() => restoreGame(JSON.stringify(save)), { message: new RegExp(`${field}"`) });
  }
});
