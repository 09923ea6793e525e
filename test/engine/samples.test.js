import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { restoreGame } from '../../src/engine.ts';

const open = (name) => restoreGame(readFileSync(new URL(`samples/${name}-1.json`, import.meta.url), 'utf8'));

function fightOut(game) {
  for (let left = 100; left && game.snapshot().phase === 'battle'; left--) game.step(50);
  return game.snapshot();
}

function lastOf(name) {
  const replay = open(name);
  assert.equal(replay.tape.position, 0);
  replay.tape.seek(Infinity);
  return replay.snapshot();
}

test('the frozen defense save opens in mid-wave, and plays on', () => {
  const game = open('defense');
  const { turn, phase, wave, gold, towers, enemies } = game.snapshot();
  assert.deepEqual([turn, phase, wave, gold, towers.length, enemies.length], [566, 'battle', 2, 5, 3, 1]);
  assert.equal(fightOut(game).phase, 'building');
  assert.ok(game.dispatch(game.suggest()).ok);
});

test('the frozen duel opens with one raid on the field and another on its way, and plays on', () => {
  const game = open('defense-duel');
  const { turn, gold, sent } = game.snapshot();
  assert.deepEqual([game.seats, turn, gold, sent], [2, 889, 176, { troll: 1 }]);
  assert.equal(fightOut(game).phase, 'building');
  const [own, rival] = [0, 1].map((seat) => game.snapshot(seat));
  assert.equal(own.history[1].slain - rival.history[1].slain, 2);
  assert.deepEqual(
    rival.nextWave.enemies.find(({ kind }) => kind === 'troll'),
    { kind: 'troll', count: 1 },
  );
});

test('the frozen defense replay plays to its recorded end', () => {
  const { turn, wave, gold, score } = lastOf('defense-replay');
  assert.deepEqual([turn, wave, gold, score], [1498, 2, 235, 98]);
});

test('the frozen dukedom replay plays to its recorded end', () => {
  const { turn, grain, land, peasants } = lastOf('dukedom-replay');
  assert.deepEqual([turn, grain, land, peasants], [7, 4009, 660, 131]);
});

test('the frozen quest replay plays to its recorded end', () => {
  const { turn, phase, hero } = lastOf('quest-replay');
  assert.deepEqual([turn, phase, hero.hp], [12, 'combat', 180]);
});

test('the frozen conquest with a goal opens in mid-hold, and ends as its replay does', () => {
  const game = open('conquest-goal');
  const { goal, scenario, numbers } = game.snapshot();
  assert.deepEqual([goal.progress, scenario.title.fr, scenario.said.length], [21, 'Le gué', 1]);
  assert.equal(numbers.troops.knight.cost, 300);
  game.step(200);
  for (const { turn, outcome, castles } of [game.snapshot(), lastOf('conquest-goal-replay')])
    assert.deepEqual([turn, outcome, castles[1].troops.knight], [79, 'won', 2]);
});
