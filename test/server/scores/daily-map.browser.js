import { expect } from 'chai';
import { createGame, exportReplay, restoreGame } from '../../../src/engine.ts';
import { RANKED_DAILY } from '../../../src/games/conquest/online.ts';
import { button, fakeTime, mount, until } from '../../support/index.js';

it('the server ranks exactly the daily map that a page starts, whatever its tag says', async () => {
  fakeTime().setSystemTime(new Date('2026-01-03T12:00Z'));
  const { tag, heard } = await mount(
    'player-name="Perrine" preset="skirmish" difficulty="easy" rules="siege"',
  );
  await button('Daily game').click();
  await until(() => heard('start').length);

  // The server is sent the replay, in which the order to keep training comes after the start.
  const { start: state } = JSON.parse(exportReplay(restoreGame(tag.exportGame())));
  const ranked = createGame(RANKED_DAILY.mode, RANKED_DAILY.options(state.seed, state));
  expect(state.dukes[0].name).to.equal('Perrine');
  expect(JSON.parse(ranked.serialize()).state).to.deep.equal(state);
  expect(RANKED_DAILY.dayOf(state.seed)).to.equal('2026-01-03');
});
