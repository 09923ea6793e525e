import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, restoreGame } from '../../../../src/engine.ts';
import { capturesOf } from '../../../../src/games/conquest/help/captures.ts';
import { nextLevel } from '../../../../src/games/conquest/help/next-level.ts';
import { endingOf, storyOf } from '../../../../src/games/conquest/help/story.ts';
import { conquestRules } from '../../../../src/games/conquest/rules/index.ts';
import { conquestReader } from '../../../../src/games/conquest/rules/reader.ts';
import { englishTag } from '../english-tag.js';
import { recordEvents, send, troops } from '../rules/support.js';

const dukes = ['Aude', 'Eudes', 'Raoul'].map((name) => ({ name }));
const castles = [...'ABCDEFG'].map((name) => ({ name }));

/** Each capture is `[taker, loser]`. The first is of castle A on turn 10, the next of B on turn 20, and so on. */
function tell(held, moves, ending, player = 0) {
  const list = moves.map(([owner, previousOwner = null], castle) => ({
    owner,
    previousOwner,
    castle,
    turn: 10 * (castle + 1),
  }));
  const story = storyOf({ turn: 0, held, list }, { dukes, castles, ...ending }, player);
  return story && englishTag.t(story.key, story.facts);
}
const WON = { winner: 0, outcome: 'won' };
const LOST = { winner: null, outcome: 'lost' };

test('a win turns on the capture after which no rival drew level again', () => {
  const moves = [[0], [1], [1], [0, 1], [0, 1], [0, 2]];
  assert.match(tell([1, 1, 1], moves, WON), /you took D on turn 40, and held the most/);
  assert.match(tell([1, 1, 1], moves, WON, null), /Aude took D on turn 40, and held the most/);
});

test('a lead that one rival took from another is not told as the winner’s capture', () => {
  const moves = [
    [2, 1],
    [0, 1],
  ];
  assert.match(tell([3, 3, 1], moves, WON), /Raoul took A on turn 10, which left you the most/);
  assert.match(tell([3, 3, 1], moves, WON, null), /which left Aude the most/);
});

test('a win that was never in doubt has no turning point', () => {
  assert.match(
    tell([3, 1, 1], [[1], [0, 1]], WON),
    /no turning point: you held the most castles from turn 0/,
  );
});

test('a defeat turns on the last fall from the player’s height, whoever won later', () => {
  const moves = [[0], [1, 0], [0, 1], [2, 0], [1, 0]];
  for (const winner of [null, 1])
    assert.match(
      tell([1, 1, 1], moves, { ...LOST, winner }),
      /Raoul took D on turn 40, and you never again held 2/,
    );
  assert.match(tell([1, 1, 1], [[1], [1, 0]], LOST), /Eudes took B, your only castle, on turn 20/);
});

test('a game that nobody has won or lost has no story', () => {
  assert.equal(tell([1, 1, 1], [[0]], { winner: null, outcome: null }), undefined);
});

test('a continued game’s captures are all found, those before the save too, each on its turn', async () => {
  const first = createGame('conquest', { seed: 'story', dukes: ['hard', 'hard'] });
  const before = recordEvents(first);
  first.step(300);
  const game = restoreGame(first.serialize());
  const after = recordEvents(game);
  game.step(300);
  const taken = [before, after].map((events) => events.filter(({ type }) => type === 'capture'));
  assert.ok(taken[0].length && taken[1].length);
  assert.deepEqual(await capturesOf(game, conquestRules, conquestReader), {
    turn: 0,
    held: [1, 1],
    list: taken.flat(),
    outOn: {},
  });
});

/** Aude's only castle falls to Eudes, and Raoul plays on. */
function fallenGame(options) {
  const game = createGame('conquest', {
    dukes: ['human', 'human', 'human'],
    names: ['Aude', 'Eudes', 'Raoul'],
    castles: [
      { x: 10, y: 50, owner: 0 },
      { x: 50, y: 50, owner: 1, troops: troops(5) },
      { x: 90, y: 50, owner: 2 },
    ],
    ...options,
  });
  send(game, 1, 0, troops(5));
  while (!game.snapshot().outcome) game.step();
  return game;
}
const worded = ({ key, facts }) => englishTag.t(key, facts);

for (const [kind, options] of [
  ['game', {}],
  ['scenario', { title: 'The ford' }],
])
  test(`the turn of a fall stays as it was while the ${kind} goes on`, async () => {
    const game = fallenGame(options);
    const { turn } = game;
    game.step(77);
    const captures = await capturesOf(game, conquestRules, conquestReader);
    assert.equal(
      worded(endingOf(game.snapshot(), captures)),
      `Aude fell on turn ${turn}, never having held a second castle.`,
    );
  });

test('a fall that the record does not hold is given no turn', () => {
  assert.equal(worded(endingOf(fallenGame().snapshot())), 'Aude fell, never having held a second castle.');
});

test('only a winner who holds every castle has united the realm', () => {
  const ending = (...owners) =>
    worded(endingOf({ dukes, castles: owners.map((owner) => ({ owner })), winner: 1, turn: 90 }));
  assert.equal(ending(1, 1, 1), 'Eudes united the realm in 90 turns.');
  assert.equal(ending(1, 1, null), 'Eudes was the last duke left in the war, after 90 turns.');
});

test('a resignation is told once, and in place of a turning point', () => {
  const resigned = { dukes: dukes.with(1, { name: 'Eudes', resignedOn: 0 }) };
  assert.equal(tell([1, 1, 1], [[1]], { ...WON, ...resigned }), 'Eudes resigned on turn 0.');
  assert.equal(tell([1, 1, 1], [[1], [0, 1]], { ...LOST, ...resigned }, 1), undefined);
  assert.equal(worded(endingOf({ ...LOST, ...resigned, seat: 1, turn: 50 })), 'Eudes resigned on turn 0.');
});

test('a record that was cut short tells nothing', async () => {
  const game = createGame('conquest', { seed: 'story', dukes: ['human', 'human'] });
  game.step(50);
  const serialize = () => game.serialize().replace('"cutAt":null', '"cutAt":20');
  assert.equal(
    await capturesOf({ serialize, turn: 50, over: false }, conquestRules, conquestReader),
    undefined,
  );
});

test('the next level is one up after a win and one down after a loss, for rivals of one level on the ladder', () => {
  const after = (outcome, ...rivals) =>
    nextLevel({
      outcome,
      seat: 0,
      dukes: ['human', ...rivals].map((controller, id) => ({ id, controller })),
    });
  const levels = ['easy', 'normal', 'hard', 'master', 'classic', 'human'];
  const none = undefined;
  assert.deepEqual(
    levels.map((level) => after('won', level, level)),
    ['normal', 'hard', 'master', none, none, none],
  );
  assert.deepEqual(
    levels.map((level) => after('lost', level)),
    [none, 'easy', 'normal', 'hard', none, none],
  );
  assert.deepEqual([after('won', 'easy', 'hard'), after(null, 'normal'), after('won')], [none, none, none]);
});
