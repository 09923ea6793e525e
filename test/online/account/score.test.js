import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, exportReplay, restoreGame } from '../../../src/engine.ts';
import { defenseRules } from '../../../src/games/defense/rules/index.ts';
import { NO_PROGRESS } from '../../../src/games/defense/rules/progress.ts';
import { rankingOf } from '../../../src/online/account/score.ts';

function lost(options) {
  const game = createGame('defense', { seed: 'ranked', mission: 'endless', ...options });
  while (!game.over) {
    for (const seat of game.humans) game.dispatch({ type: 'startWave', seat });
    game.step(500);
  }
  return game;
}

const boardOf = (game, playable = true) =>
  rankingOf({ store: { game, playable }, module: { rules: defenseRules } })?.board;

test('endless is ranked once it is over, loaded or not, but not watched, replayed or with bots', () => {
  const game = lost();
  assert.equal(boardOf(game), 'endless');
  assert.equal(boardOf(restoreGame(game.serialize())), 'endless');
  assert.equal(boardOf(createGame('defense', { mission: 'endless' })), undefined);
  assert.equal(boardOf(game, false), undefined);
  const replay = restoreGame(exportReplay(game));
  replay.step(game.turn);
  assert.ok(replay.over);
  assert.equal(boardOf(replay), undefined);
  game.bots = { 0: () => null };
  assert.equal(boardOf(game), undefined);
});

test('endless on other terms is not ranked', () => {
  for (const options of [{ difficulty: 'hard' }, { progress: NO_PROGRESS }, { players: 2 }])
    assert.equal(boardOf(lost(options)), undefined, JSON.stringify(options));
});
