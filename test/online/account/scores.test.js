import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, exportReplay, restoreGame } from '../../../src/engine.ts';
import { rankedEndless } from '../../../src/games/defense/online-endless.ts';
import { defenseRules } from '../../../src/games/defense/rules/index.ts';
import { NO_PROGRESS } from '../../../src/games/defense/rules/progress.ts';
import { boardEarned } from '../../../src/online/account/scores.ts';

const BOARDS = [{ name: 'duel' }, { name: 'endless', solo: rankedEndless }];

function lost(options) {
  const game = createGame('defense', { seed: 'ranked', mission: 'endless', ...options });
  while (!game.over) {
    for (const seat of game.humans) game.dispatch({ type: 'startWave', seat });
    game.step(500);
  }
  return game;
}

const boardOf = (game, playable = true) =>
  boardEarned({ store: { game, playable }, module: { rules: defenseRules } }, BOARDS)?.name;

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

test('a scenario is not ranked, though it has the ranked options', () => {
  for (const options of [{ title: 'Siege' }, { deadline: 5 }, { numbers: { castle: 21 } }])
    assert.equal(boardOf(lost(options)), undefined, JSON.stringify(options));
});

test('endless with other options is not ranked', () => {
  for (const options of [{ difficulty: 'hard' }, { progress: NO_PROGRESS }, { players: 2 }])
    assert.equal(boardOf(lost(options)), undefined, JSON.stringify(options));
});
