import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createGame, exportReplay, restoreGame } from '../../src/engine.ts';
import { playFrom, startGame } from '../../src/engine/play.ts';
import { checksum } from '../../src/protocol/checksum.ts';
import { MATCHES } from '../../src/server/catalog.ts';

const stateOf = (game) => JSON.parse(game.serialize()).state;
const outcomes = (game) => game.humans.map((seat) => game.snapshot(seat).outcome);
const resign = (game, seat) => game.dispatch({ type: 'resign', seat });

/** A game as a room starts it. `change` may rearrange its first state. */
function start(name, { people = 2, change, ...chosen } = {}) {
  const { kind, rules, setup, isOut } = MATCHES[name];
  const defaults = Object.entries(kind.options).map(([option, { default: value }]) => [option, value]);
  const names = ['Maud', 'Odo', 'Guy'].slice(0, people);
  const state = rules.create(setup({ ...Object.fromEntries(defaults), ...chosen }, 'ford', names));
  change?.(state);
  return { game: playFrom(rules, state), isOut: (seat) => isOut(state, seat) };
}

/** Maud takes the only castle of another seat. */
function overrun(game, seat) {
  const [from, to] = [0, seat].map((id) => game.snapshot().castles.findIndex(({ owner }) => owner === id));
  assert.ok(game.dispatch({ type: 'send', from, to, troops: { knight: 30 } }).ok);
  while (!game.snapshot().dukes[seat].out && game.turn < 500) game.step();
}
const armMaud = ({ castles }) => void (castles.find(({ owner }) => owner === 0).troops.knight = 60);

/** Its save opens as it was, and its replay plays to the same end. */
function assertKept(game) {
  assert.equal(restoreGame(game.serialize()).serialize(), game.serialize());
  const replay = restoreGame(exportReplay(game));
  replay.tape.seek(replay.tape.length);
  assert.deepEqual(replay.snapshot(), game.snapshot());
}

test('online, the last duke left wins at once, though neutral castles stand', () => {
  const { game, isOut } = start('conquest', { change: armMaud });
  overrun(game, 1);
  const { winner, castles, history, turn } = game.snapshot();
  assert.deepEqual([game.over, winner, outcomes(game), isOut(1)], [true, 0, ['won', 'lost'], true]);
  assert.ok(castles.some(({ owner }) => owner === null));
  assert.equal(history.at(-1).turn, turn);
  assertKept(game);
});

test('the last person plays on against a computer duke', () => {
  const { game, isOut } = start('conquest', { seats: 3, change: armMaud });
  assert.ok(resign(game, 1).ok);
  assert.deepEqual([game.over, outcomes(game), isOut(1)], [false, [null, 'lost'], true]);
  assert.deepEqual(resign(game, 1), { ok: false, reason: 'game-over' });
  overrun(game, 2);
  assert.deepEqual([game.over, outcomes(game)], [true, ['won', 'lost']]);
  assertKept(game);
});

test('a duke who resigns leaves neutral castles with their garrisons, and nobody on the road', () => {
  const { game } = start('conquest', { people: 3, seats: 5, difficulty: 'master', change: armMaud });
  game.step(30);
  const home = game.snapshot().castles.find(({ owner }) => owner === 0).id;
  for (const order of [
    { type: 'train', castle: home, troop: 'spearman' },
    { type: 'standing', castle: home, train: 'spearman' },
    { type: 'send', from: home, to: home + 1, troops: { knight: 10 } },
    { type: 'resign' },
  ])
    assert.ok(game.dispatch(order).ok, order.type);
  const { castles, armies, dukes } = game.snapshot();
  const { owner, troops, queue, train } = castles[home];
  assert.deepEqual([owner, troops.knight, queue, train, dukes[0].resignedOn], [null, 50, [], null, 30]);
  assert.ok(armies.every((army) => army.owner !== 0));
  game.step(100);
  assertKept(game);
});

for (const turns of [0, 10, 13])
  for (const name of ['conquest', 'duel'])
    test(`${name}: resigning on turn ${turns} ends the game of two, and its replay`, () => {
      const { game, isOut } = start(name);
      if (turns) for (const seat of game.humans) game.dispatch({ type: 'startWave', seat });
      game.step(turns);
      assert.ok(resign(game, 0).ok);
      assert.deepEqual([game.over, game.turn, game.snapshot().winner], [true, turns, 1]);
      assert.deepEqual([outcomes(game), isOut(0), isOut(1)], [['lost', 'won'], true, false]);
      assertKept(game);
    });

test('there is no resigning in co-op, nor in a game that no room began', () => {
  assert.equal(resign(start('coop').game, 0).reason, 'bad-command');
  assert.equal(resign(createGame('defense', { mission: 'endless', duel: true }), 0).reason, 'bad-command');
  assert.equal(resign(createGame('conquest', { dukes: ['human', 'human'] }), 0).reason, 'unknown-command');
  for (const mode of ['conquest', 'defense'])
    assert.throws(() => createGame(mode, { isMatch: true }), /isMatch/);
});

for (const name of ['conquest', 'duel'])
  test(`${name}: a page that knows nothing of these rules has the same checksums until somebody is out`, () => {
    const games = [start(name).game, start(name, { change: (state) => delete state.isMatch }).game];
    for (const game of games)
      for (let turn = 0; turn < 100; turn++) {
        for (const seat of game.humans) game.dispatch(game.suggest(seat));
        game.step();
      }
    assert.equal(checksum(games[0]), checksum(games[1]));
  });

test('a stored match whose winner or resignation cannot be is refused', () => {
  const { game } = start('conquest', { seats: 3 });
  resign(game, 1);
  const save = JSON.parse(game.serialize());
  const open = (changes) => restoreGame(JSON.stringify({ ...save, state: { ...save.state, ...changes } }));
  assert.throws(() => open({ winner: 0 }), /winner/);
  const dukes = stateOf(game).dukes.map((duke) => ({ ...duke, resignedOn: 0 }));
  assert.throws(() => open({ dukes }), /dukes\.0\.resignedOn/);
});

for (const duel of [true, false])
  test(`in a practice ${duel ? 'duel' : 'co-op'} the advisor plays the other seat, in a restored game too`, () => {
    const setup = { seed: 'ford', difficulty: 'normal', mission: 'endless', players: 2, duel };
    const begun = startGame(MATCHES.duel.rules, { ...setup, isPractice: true });
    const game = restoreGame(begun.serialize());
    game.step(100);
    assert.deepEqual([game.snapshot(0).ready, game.snapshot(1).ready], [false, true]);
    game.dispatch({ type: 'startWave' });
    game.step(50);
    assert.deepEqual([game.turn, game.snapshot(1).towers[0].seat], [50, 1]);
    assertKept(game);
  });

test('the frozen save of a practice duel opens, and its advisor plays on', () => {
  const text = readFileSync(new URL('samples/duel-practice-1.json', import.meta.url), 'utf8');
  const game = restoreGame(text);
  assert.equal(game.serialize(), text);
  game.step(100);
  assert.equal(game.snapshot(1).ready, true);
});

for (const name of ['conquest', 'duel'])
  test(`${name}: the frozen save of a resigned game opens, and replays to its end`, () => {
    const text = readFileSync(new URL(`samples/${name}-resigned-1.json`, import.meta.url), 'utf8');
    const game = restoreGame(text);
    assert.deepEqual([game.serialize(), game.turn, outcomes(game)], [text, 13, ['won', 'lost']]);
    assertKept(game);
  });
