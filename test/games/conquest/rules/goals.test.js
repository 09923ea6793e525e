import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createGame, exportReplay, restoreGame } from '../../../../src/engine.ts';
import { score } from '../../../../src/games/conquest/rules/score.ts';
import { castle, recordEvents, send, troops } from './support.js';

/** The player, a second person and two empty neutral castles. A knight crosses a gap in about ten turns. */
const realm = (keys, [west, east] = []) => ({
  seed: 'goals',
  dukes: ['human', 'human'],
  castles: [
    { x: 10, y: 50, door: 'east', owner: 0, troops: troops(0, 6), ...west },
    { x: 90, y: 50, door: 'west', owner: 1, troops: troops(0, 30), ...east },
    { x: 50, y: 50, door: 'west' },
    { x: 10, y: 10 },
  ],
  ...keys,
});
const start = (keys, homes) => createGame('conquest', realm(keys, homes));

function standing(game, seat) {
  const { status, outcome, winner, goal } = game.snapshot(seat);
  return [status, outcome, winner, goal.progress, goal.result];
}

function stepUntil(game, isDone) {
  for (let left = 200; left && !isDone(); left--) game.step();
  assert.ok(isDone());
}

test('a capture is met once all its castles are held at once, and that defeats the others', () => {
  const game = start({ goal: { type: 'capture', castles: [2, 3] } });
  send(game, 0, 2, troops(0, 1));
  game.step(30);
  assert.deepEqual(standing(game), ['playing', null, null, 1, null]);
  send(game, 1, 2, troops(0, 9));
  game.step(30);
  send(game, 0, 3, troops(0, 1));
  game.step(30);
  assert.deepEqual(standing(game), ['playing', null, null, 1, null]);
  send(game, 2, 1, castle(game, 2).troops);
  send(game, 0, 2, troops(0, 4));
  game.step(30);
  assert.deepEqual(standing(game), ['over', 'won', 0, 2, 'met']);
  assert.equal(game.snapshot(1).outcome, 'lost');
  assert.equal(game.snapshot().history.at(-1).turn, game.turn);
});

test('a hold counts whole turns from the capture', () => {
  const game = start({ goal: { type: 'hold', castle: 2, turns: 25 } });
  game.step(40);
  send(game, 0, 2, troops(0, 1));
  stepUntil(game, () => castle(game, 2).owner === 0);
  const taken = game.turn;
  assert.equal(game.snapshot().goal.progress, 0);
  game.step(100);
  assert.deepEqual([game.turn - taken, ...standing(game)], [25, 'over', 'won', 0, 25, 'met']);
});

test('a hold is missed when a rival takes the castle from the player, but not from a neutral', () => {
  const game = start({ goal: { type: 'hold', castle: 2, turns: 500 } });
  send(game, 1, 2, troops(0, 1));
  game.step(30);
  assert.equal(game.over, false);
  send(game, 0, 2, troops(0, 3));
  game.step(30);
  send(game, 1, 2, troops(0, 20));
  game.step(30);
  const [status, outcome, winner, , result] = standing(game);
  assert.deepEqual([status, outcome, winner, result], ['over', 'lost', null, 'missed']);
  assert.deepEqual(game.dispatch({ type: 'upgrade', castle: 0 }), { ok: false, reason: 'game-over' });
});

test('to survive takes a castle on the last turn: troops on the road are not enough', () => {
  const stays = start({ goal: { type: 'survive', turns: 40 } });
  stays.step(100);
  assert.deepEqual([stays.turn, ...standing(stays)], [40, 'over', 'won', 0, 40, 'met']);

  const flees = start({ goal: { type: 'survive', turns: 40 } }, [{ troops: troops(0, 0, 1) }]);
  send(flees, 0, 1, troops(0, 0, 1));
  send(flees, 1, 0, troops(0, 3));
  flees.step(100);
  assert.deepEqual([flees.turn, ...standing(flees)], [40, 'over', 'lost', null, 40, 'missed']);
});

test('the goal is the first human’s, in whichever seat', () => {
  const game = start({ dukes: ['classic', 'human'], goal: { type: 'survive', turns: 2 } });
  game.step(5);
  assert.deepEqual([game.snapshot().goal.seat, game.snapshot().winner], [1, 1]);
});

test('a goal met on the deadline is won, and one turn later it is lost', () => {
  const play = (deadline) => {
    const game = start({ goal: { type: 'capture', castles: [2] }, deadline });
    send(game, 0, 2, troops(0, 1));
    game.step(100);
    return game.snapshot();
  };
  const { turn } = play(100);
  const ends = [turn, turn - 1].map(play).map((end) => [end.turn, end.outcome, end.scenario.expired]);
  assert.deepEqual(ends, [
    [turn, 'won', false],
    [turn - 1, 'lost', true],
  ]);
});

test('the history reaches the deadline', () => {
  const game = start({ deadline: 15 });
  game.step(100);
  assert.deepEqual(
    game.snapshot().history.map(({ turn }) => turn),
    [0, 10, 15],
  );
});

test('of two wins of one length, that with more castles scores higher', () => {
  const [idle, busy] = [0, 1].map(() => start({ goal: { type: 'survive', turns: 40 } }));
  send(busy, 0, 2, troops(0, 1));
  for (const game of [idle, busy]) game.step(40);
  assert.equal(score(busy.snapshot()) - score(idle.snapshot()), 1);
});

test('an event adds troops and gold to its castle on its turn, and only then', () => {
  const game = start({
    events: [
      { turn: 3, castle: 3, troops: { knight: 2 }, gold: 500 },
      { turn: 0, castle: 3, troops: { spearman: 1 } },
    ],
  });
  const events = recordEvents(game);
  const seen = [2, 1, 5].map((turns) => (game.step(turns), [castle(game, 3).troops, castle(game, 3).gold]));
  assert.deepEqual(seen, [
    [troops(1), 2],
    [troops(1, 2), 503],
    [troops(1, 2), 508],
  ]);
  assert.deepEqual(events, [{ type: 'grant', turn: 3, castle: 3, troops: troops(0, 2), gold: 500 }]);
});

test('numbers are laid over the rule set’s, and a random map follows them', () => {
  const plain = createGame('conquest', { seed: 'n', rules: 'siege' }).snapshot();
  const numbers = { levy: 8, troops: { knight: { cost: '250' } } };
  const changed = createGame('conquest', { seed: 'n', rules: 'siege', numbers }).snapshot();
  const { troops: kinds } = plain.numbers;
  assert.deepEqual(changed.numbers, {
    ...plain.numbers,
    levy: 8,
    troops: { ...kinds, knight: { ...kinds.knight, cost: 250 } },
  });
  assert.equal(changed.castles[5].troops.spearman, 2 * plain.castles[5].troops.spearman);
});

for (const [keys, code, field] of [
  [{ goal: { type: 'raze' } }, 'bad-option', 'goal.type'],
  [{ goal: { type: 'hold', castle: 1 } }, 'missing-option', 'goal.turns'],
  [{ goal: { type: 'hold', castle: 4, turns: 5 } }, 'bad-option', 'goal.castle'],
  [{ goal: { type: 'capture', castles: [2, 2] } }, 'bad-option', 'goal.castles.1'],
  [{ goal: { type: 'capture', castles: [] } }, 'bad-option', 'goal.castles.length'],
  [{ goal: { type: 'survive', turns: 50 }, deadline: 49 }, 'bad-option', 'deadline'],
  [{ goal: { type: 'capture', castles: [0] } }, 'bad-option', 'goal.castles.0'],
  [{ events: [{ turn: 1, gold: 5 }] }, 'missing-option', 'events.0.castle'],
  [{ events: [{ turn: 1, castle: 4, gold: 5 }] }, 'bad-option', 'events.0.castle'],
  [{ events: [{ turn: 1, castle: 0, troops: { knight: 1_000_000 } }] }, 'too-many-troops'],
  [{ numbers: { troops: { knight: { speed: 0 } } } }, 'bad-option', 'numbers.troops.knight.speed'],
  [{ numbers: { troops: { knight: { cost: 0 } } } }, 'bad-option', 'numbers.troops.knight.cost'],
  [{ numbers: { incom: 5 } }, 'unknown-option', 'numbers.incom'],
]) {
  test(`${JSON.stringify(keys)} is refused as ${code}`, () => {
    assert.throws(
      () => start(keys),
      (error) => error.code === code && error.facts.field === field,
    );
  });
}

test('a goal’s type may be in any letter case', () => {
  assert.equal(start({ goal: { type: ' Survive', turns: '9' } }).snapshot().goal.target, 9);
});

for (const [field, damage] of Object.entries({
  goal: (state) => (state.goal.castle = 900),
  'goal.result': (state) => (state.goal.result = 'met'),
  grants: (state) => (state.grants[0].castle = 900),
  'scenario.deadline': (state) => (state.scenario.deadline = 0),
})) {
  test(`a save that is damaged at ${field} says so`, () => {
    const keys = { goal: { type: 'hold', castle: 0, turns: 9 }, events: [{ turn: 5, castle: 0, gold: 1 }] };
    const save = JSON.parse(start(keys).serialize());
    damage(save.state);
    assert.throws(() => restoreGame(JSON.stringify(save)), { code: 'damaged-save', facts: { field } });
  });
}

test('any goal, under any numbers within the limits, plays on from its save and its replay as it did', () => {
  const edge = (min, max) => fc.oneof(fc.constantFrom(min, max), fc.integer({ min, max }));
  const some = (entries) => fc.record(entries, { requiredKeys: [] });
  const troop = some({
    cost: edge(1, 1e5),
    turns: edge(1, 1e4),
    speed: edge(1, 100),
    health: edge(1, 100),
    damage: edge(1, 1000),
  });
  const numbers = some({
    troops: some({ spearman: troop, knight: troop, catapult: troop }),
    income: edge(1, 1000),
    doorRate: edge(1, 30),
    levelCost: edge(1, 1e6),
    levelTurns: edge(1, 1e5),
    levelTurnsEach: edge(0, 1e4),
    drill: edge(0, 1000),
    walls: edge(0, 1000),
    pikes: edge(0, 100),
    levy: edge(1, 50),
  });
  const goal = fc.constantFrom(
    { type: 'conquer' },
    { type: 'capture', castles: [3] },
    { type: 'hold', castle: 0, turns: 70 },
    { type: 'survive', turns: 70 },
  );
  const agrees = (keys) => {
    const events = [{ turn: 60, castle: 1, troops: { knight: 9 }, say: 'Here they come.' }];
    const options = {
      seed: 'any',
      dukes: ['hard', 'hard', 'master'],
      neutrals: 3,
      deadline: 90,
      events,
      ...keys,
    };
    const game = createGame('conquest', options);
    game.step(40);
    const restored = restoreGame(game.serialize());
    assert.equal(restored.serialize(), game.serialize());
    for (const each of [game, restored]) each.step(100);
    assert.equal(restoreGame(restored.serialize()).serialize(), game.serialize());
    const replay = restoreGame(exportReplay(game));
    replay.tape.seek(Infinity);
    assert.deepEqual(replay.snapshot(), game.snapshot());
    assert.ok(game.over);
  };
  fc.assert(fc.property(fc.record({ numbers, goal }), agrees), { seed: 1, numRuns: 30 });
});
