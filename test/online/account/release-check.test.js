import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createGame, exportReplay, restoreGame } from '../../../src/engine.ts';
import { RANKED_DAILY } from '../../../src/games/conquest/online.ts';
import { GAMES } from '../../../src/games/headless.ts';
import { trueCause } from '../../../src/online/account/release-check.ts';
import { Refusal } from '../../../src/protocol/refusal.ts';

const { rules, reader } = GAMES.conquest;
const wordingOf = (reason, game) => trueCause(new Refusal(reason), game, RANKED_DAILY, rules, reader).wording;
const daily = (options) =>
  createGame('conquest', { seed: 'daily-2026-01-03', names: ['Perrine'], ...options });

test('a server that does not rank the page’s own daily map needs an update', () => {
  const game = daily();
  game.step(20);
  for (const reason of ['not-ranked', 'update-needed']) {
    assert.equal(wordingOf(reason, game), 'refused-update-needed');
    assert.equal(wordingOf(reason, restoreGame(game.serialize())), 'refused-update-needed');
  }
});

test('another setup on the day’s seed is not ranked, and no update would help', () => {
  for (const options of [{ rules: 'siege' }, { dukes: ['human', 'easy'] }, { dukes: ['human', 'classic'] }])
    assert.equal(wordingOf('not-ranked', daily(options)), 'refused-not-ranked', JSON.stringify(options));
});

test('a daily map that was begun against the first edition says so', () => {
  const sample = new URL('../../server/scores/samples/daily-edition-1.json', import.meta.url);
  const { start } = JSON.parse(readFileSync(sample, 'utf8'));
  const save = JSON.parse(daily().serialize());
  const game = restoreGame(JSON.stringify({ ...save, state: start, replay: { ...save.replay, start } }));
  assert.equal(wordingOf('update-needed', game), 'begun-earlier');
});

test('a save or a replay of a later edition is newer, not damaged, whatever else it holds', () => {
  for (const text of [daily().serialize(), exportReplay(daily())]) {
    const later = text.replaceAll(/"edition":\d+/g, '"edition":99,"moods":[]');
    assert.throws(() => restoreGame(later), { code: 'newer-version', message: /"minds.edition" is 99/ });
  }
});
