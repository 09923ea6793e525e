import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, exportReplay, restoreGame } from '../../src/engine.ts';
import { GAMES } from '../../src/games/headless.ts';

for (const mode of Object.keys(GAMES)) {
  test(`a scenario of ${mode} may have an id, which changes nothing in the game`, () => {
    const plain = createGame(mode, { seed: 'a' }).serialize();
    const scenario = { mode, seed: 'a', id: 'ford' };
    assert.equal(restoreGame(JSON.stringify(scenario)).serialize(), plain);
    assert.equal(createGame(mode, scenario).serialize(), plain);
  });

  test(`in ${mode} and its replay, the snapshot changes only with the revision`, () => {
    const game = createGame(mode, { seed: 'a' });
    const seen = new Map();
    const look = (each) => {
      const text = JSON.stringify(each.snapshot());
      assert.equal(seen.get(each.revision) ?? text, text);
      seen.set(each.revision, text);
    };
    for (let round = 0; round < 20; round++) {
      look(game);
      game.dispatch(game.suggest() ?? { type: 'startWave' });
      look(game);
      game.step();
    }
    seen.clear();
    const replay = restoreGame(exportReplay(game));
    for (; !replay.over; replay.step()) look(replay);
    replay.tape.seek(1);
    look(replay);
  });
}

test('an id that is no short text is named as the fault', () => {
  for (const id of [7, {}, 'x'.repeat(201)]) {
    const open = () => restoreGame(JSON.stringify({ mode: 'quest', id }));
    assert.throws(open, { code: 'bad-option', message: /"id"/ });
  }
});
