import { expect } from 'chai';
import { createGame } from '../../../src/engine.ts';
import { playDaily } from '../../../src/runtime/daily.ts';
import { Setup } from '../../../src/runtime/setup.ts';
import conquest from '../../../src/games/conquest/index.ts';
import { RANKED } from '../../../src/server/scores/ranked.ts';

it('the server ranks the very daily map that a page starts, whatever its tag says', async () => {
  const attributes = { 'player-name': 'Perrine', preset: 'skirmish', difficulty: 'easy', rules: 'siege' };
  const setup = new Setup({ getAttribute: (name) => attributes[name] ?? null });
  const table = { setup, language: { need() {} }, tell() {}, t() {} };
  let game;
  await playDaily(
    { table, inTurn: (start) => start(conquest), begin: (_, begun) => (game = begun) },
    '2026-01-03',
  );

  const { state } = JSON.parse(game.serialize());
  const ranked = createGame(RANKED.daily.mode, RANKED.daily.options(game.seed, state));
  expect(JSON.parse(ranked.serialize()).state).to.deep.equal(state);
  expect(RANKED.daily.day(game.seed, Date.parse('2026-01-03'))).to.equal('2026-01-03');
});
