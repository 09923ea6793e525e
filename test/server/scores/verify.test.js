import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createGame, exportReplay, restoreGame } from '../../../src/engine.ts';
import { RANKED_GAMES } from '../../../src/server/catalog.ts';
import { LIMITS } from '../../../src/server/api-limits.ts';
import { verify } from '../../../src/server/scores/verify.ts';
import { playAdvised } from '../../../src/tools/advised.mjs';
import { idleEndless } from './games.js';

const DAY = '2026-01-03';
const NOON = Date.parse(`${DAY}T12:00Z`);
const HOURS = 3_600_000;

const daily = (name) => createGame('conquest', { seed: `daily-${DAY}`, names: [name] });

const won = playAdvised(daily('Perrine'));
const endless = idleEndless();
const check = (board, replay, sentAt = NOON, limits = {}) =>
  verify({ board, replay, sentAt }, { ...LIMITS, ...limits });

function edited(game, edit) {
  const file = JSON.parse(exportReplay(game));
  edit(file);
  return JSON.stringify(file, null, 1);
}

test('the daily map scores its turns, on its day and the next only', () => {
  const replay = exportReplay(won);
  for (const sentAt of [NOON, NOON + 35 * HOURS]) {
    const { score, day } = check('daily', replay, sentAt);
    assert.deepEqual([score, day], [won.turn, DAY]);
  }
  for (const sentAt of [NOON - 13 * HOURS, NOON + 36 * HOURS])
    assert.throws(() => check('daily', replay, sentAt), { reason: 'other-day' });
});

test('a game is the same game under another name, or saved and resumed', () => {
  const resumed = playAdvised(restoreGame(playAdvised(daily(null), 150).serialize()));
  assert.deepEqual(check('daily', exportReplay(resumed)), check('daily', exportReplay(won)));
});

test('an endless game scores the waves that it beat', () => {
  const game = createGame('defense', { mission: 'endless', seed: 'waves' });
  let beaten = 0;
  game.listen(({ type }) => (beaten += type === 'harvest'));
  playAdvised(game, 1);
  for (let turns = 0; !game.over && turns < 20_000; turns++, game.step())
    game.dispatch({ type: 'startWave' });
  assert.ok(beaten > 0);
  assert.equal(check('endless', exportReplay(game)).score, beaten);
});

test('the daily map of a page with the first edition’s opponents needs an update', () => {
  const replay = readFileSync(new URL('samples/daily-edition-1.json', import.meta.url), 'utf8');
  assert.throws(() => check('daily', replay), { reason: 'update-needed' });
});

const classic = createGame('conquest', { seed: `daily-${DAY}`, dukes: ['human', 'classic'] });
const CLASSIC_START = JSON.parse(classic.serialize()).state;
const isNpcs = ([, { seat }]) => seat > 0;
for (const [what, reason, edit] of [
  ['more gold at the start', 'not-ranked', ({ start }) => (start.castles[0].gold += 1)],
  ['a weaker NPC', 'not-ranked', ({ start }) => (start.dukes[1].controller = 'easy')],
  ['too long a name', 'bad-replay', ({ start }) => (start.dukes[0].name = 'x'.repeat(201))],
  ['a seed of its own', 'not-ranked', ({ start }) => (start.seed = 'mine')],
  [
    "an NPC's order left out",
    'replay-differs',
    ({ commands }) => commands.splice(commands.findIndex(isNpcs), 1),
  ],
  [
    'an order given for an NPC',
    'replay-differs',
    ({ commands }) => commands.unshift([0, { ...commands[0][1], seat: 1 }]),
  ],
  [
    'an order that the rules refuse',
    'replay-differs',
    ({ commands }) => commands.unshift([0, { type: 'win', seat: 0 }]),
  ],
  ['orders out of turn', 'replay-differs', ({ commands }) => commands.reverse()],
  ['an earlier end', 'replay-differs', ({ end }) => end.turn--],
  ['a later end', 'replay-differs', ({ end }) => end.turn++],
  ['an end past the limit', 'too-long', ({ end }) => (end.turn = 1e12)],
  ['older rules', 'update-needed', (file) => file.rulesVersion--],
  ['newer rules', 'update-needed', (file) => file.rulesVersion++],
  ['later opponents', 'update-needed', ({ start }) => start.minds.edition++],
  ['only classic NPCs', 'not-ranked', (file) => (file.start = CLASSIC_START)],
  ['no minds', 'not-ranked', ({ start }) => delete start.minds],
  ['no commands', 'bad-replay', (file) => delete file.commands],
]) {
  test(`a daily map with ${what} is refused as ${reason}`, () =>
    assert.throws(() => check('daily', edited(won, edit)), { reason }));
}

test('endless counts only with the ranked options', () => {
  for (const options of [{ difficulty: 'easy' }, { mission: 1 }, { players: 2 }, { progress: { won: 1 } }]) {
    const replay = exportReplay(createGame('defense', { mission: 'endless', ...options }));
    assert.throws(() => check('endless', replay), { reason: 'not-ranked' }, JSON.stringify(options));
  }
  assert.throws(() => check('endless', exportReplay(won)), { reason: 'not-ranked' });
});

test('a scenario is refused, though it has a ranked game’s seed and options', () => {
  const daily = { seed: `daily-${DAY}` };
  for (const [board, game] of [
    ['endless', idleEndless({ title: 'Siege' })],
    ['endless', idleEndless({ numbers: { castle: 21 } })],
    ['daily', playAdvised(createGame('conquest', { ...daily, goal: { type: 'survive', turns: 1 } }))],
    ['daily', playAdvised(createGame('conquest', { ...daily, deadline: 1 }))],
  ]) {
    assert.ok(game.over);
    assert.throws(() => check(board, exportReplay(game)), { reason: 'not-ranked' });
  }
});

test('a game that is not over, or is lost, has no score', () => {
  const game = daily(null);
  game.step(50);
  assert.throws(() => check('daily', exportReplay(game)), { reason: 'unfinished' });
  assert.throws(
    () =>
      check(
        'daily',
        edited(game, ({ end }) => (end.over = true)),
      ),
    { reason: 'replay-differs' },
  );
  game.step(RANKED_GAMES.daily.maxTurns - game.turn);
  assert.throws(() => check('daily', exportReplay(game)), { reason: 'not-won' });
});

test('a game past the limit of turns or of orders is refused', () => {
  const endingOn = (turn) => edited(endless, ({ end }) => (end.turn = turn));
  const { maxTurns } = RANKED_GAMES.endless;
  assert.throws(() => check('endless', endingOn(maxTurns)), { reason: 'replay-differs' });
  assert.throws(() => check('endless', endingOn(maxTurns + 1)), { reason: 'too-long' });
  assert.throws(() => check('endless', exportReplay(endless), NOON, { replayCommands: 0 }), {
    reason: 'too-long',
  });
});

test('what is not a replay is refused', () => {
  for (const text of ['', '{', 'null', '{"mode":"defense"}', endless.serialize()])
    assert.throws(() => check('endless', text), { reason: 'bad-replay' });
});
