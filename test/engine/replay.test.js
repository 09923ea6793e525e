import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { createGame, exportReplay, restoreGame } from '../../src/engine.ts';
import { startGame } from '../../src/engine/play.ts';
import { openDocument, readDocument } from '../../src/engine/read.ts';
import { CONTROLLERS } from '../../src/games/conquest/rules/types.ts';
import { playAdvised } from '../../src/tools/advised.mjs';
import { tally } from './support.js';

const sample = readFileSync(new URL('samples/conquest-replay-1.json', import.meta.url), 'utf8');
const open = (text, rules) => openDocument(readDocument(text), rules, { state: (stored) => ({ ...stored }) });

/** Moves only by commands: a turn ends with every second stone, and the 120th ends the game. */
const cairn = {
  mode: 'cairn',
  version: 1,
  create: () => ({ seed: 's', turn: 0, stones: 0 }),
  open: (state) => ({
    get over() {
      return state.stones === 120;
    },
    seats: 1,
    humans: [0],
    apply({ type }) {
      state.turn = ++state.stones >> 1;
      return { type };
    },
    snapshot: () => ({ ...state }),
    suggest: () => null,
  }),
};

test('a replay passes through the game’s own states and ends in its last, after any seeks', () => {
  const npcs = fc.array(fc.constantFrom(...CONTROLLERS), { minLength: 1, maxLength: 3 });
  const stops = fc.array(fc.integer({ min: 1, max: 150 }), { minLength: 2, maxLength: 5 });
  const property = fc.property(fc.string(), npcs, stops, (seed, rivals, stretches) => {
    let game = createGame('conquest', {
      seed,
      dukes: ['human', ...rivals],
      neutrals: 4,
      gridWidth: 70,
      gridHeight: 60,
    });
    const seen = [];
    for (const turns of stretches) {
      // The record must outlive a save, too.
      game = playAdvised(restoreGame(game.serialize()), turns);
      game.dispatch({ type: 'train', castle: 0, troop: 'spearman' });
      for (let left = 20; left-- && game.suggest();) game.dispatch(game.suggest());
      seen.push(game.snapshot());
      game.step();
    }
    const replay = restoreGame(exportReplay(game));
    replay.step(10_000);
    assert.deepEqual(replay.snapshot(), game.snapshot());
    for (const snapshot of [...seen.toReversed(), ...seen]) {
      replay.tape.seek(snapshot.turn);
      assert.deepEqual(replay.snapshot(), snapshot);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 20 });
});

test('no NPC thinks in a replay, and a seek plays only from the nearest keyframe', () => {
  const game = startGame(tally);
  game.step(1000);
  let played = 0;
  const counted = (state, emit) => ({
    ...tally.open(state, emit),
    think: assert.fail,
    advance: () => (played++, state.turn++),
  });
  const replay = open(exportReplay(game), { ...tally, open: counted });
  const heard = [];
  replay.listen((event) => heard.push(event));
  replay.tape.seek(1000);
  played = 0;
  for (const position of [10, 960]) replay.tape.seek(position);
  assert.deepEqual([played, replay.snapshot().sum, heard.length], [20, 960, 0]);
  replay.step();
  assert.equal(heard.length, 1);
});

test('a game that moves only by commands is replayed command by command', () => {
  const game = startGame(cairn);
  while (game.dispatch({ type: 'stone' }).ok);
  const replay = open(exportReplay(game), cairn);
  replay.step(3);
  assert.deepEqual([replay.tape.length, replay.snapshot().stones, replay.turn], [120, 3, 1]);
  replay.tape.seek(Infinity);
  assert.deepEqual([replay.over, replay.snapshot()], [true, game.snapshot()]);
  replay.tape.seek(51);
  assert.deepEqual([replay.over, replay.snapshot().stones], [false, 51]);
});

test('the frozen replay of format 1 plays to its recorded end, and takes no orders', () => {
  const replay = restoreGame(sample);
  assert.deepEqual(replay.dispatch({ type: 'upgrade', castle: 0 }), { ok: false, reason: 'replay' });
  replay.step(1000);
  assert.deepEqual([replay.turn, replay.snapshot().winner], [JSON.parse(sample).end.turn, 0]);
  assert.deepEqual(JSON.parse(exportReplay(replay)).commands, JSON.parse(sample).commands);
});

test('a damaged replay is refused as it is opened, with the field at fault', () => {
  for (const [field, damage] of [
    ['end', (file) => delete file.end],
    ['end.turn', (file) => file.end.turn++],
    ['end.over', (file) => (file.end.over = false)],
    ['start.turn', (file) => (file.start.turn = 'one')],
    ['commands.0', (file) => (file.commands[0][1].type = 'cheat')],
    ['commands.0', (file) => (file.commands[0][1].seat = 9)],
  ]) {
    const file = JSON.parse(sample);
    damage(file);
    assert.throws(() => restoreGame(JSON.stringify(file)), { code: 'damaged-save', facts: { field } });
  }
  assert.throws(() => restoreGame(sample.slice(0, 200)), { code: 'truncated' });
  assert.throws(() => restoreGame(JSON.stringify({ ...JSON.parse(sample), version: 2 })), {
    code: 'newer-version',
  });
});

test('a replay of older rules is refused, since it would play differently', () => {
  const text = exportReplay(startGame({ ...tally, version: 1 }));
  assert.throws(() => open(text, tally), { code: 'older-replay' });
});

/** A replay of 1,000 turns, each of which weighs a hundredth of what is checked at opening. */
function heavyReplay(change = () => {}) {
  const game = startGame(tally);
  game.step(1000);
  const file = JSON.parse(exportReplay(game));
  change(file);
  const reader = { state: (stored) => ({ ...stored }), weigh: (_, task) => (task === 'turn' ? 5000 : 0) };
  return openDocument(readDocument(JSON.stringify(file)), tally, reader);
}

test('a long replay is checked up to a fixed amount of work, at once or in slices', () => {
  const [whole, sliced] = [heavyReplay(), heavyReplay()];
  assert.deepEqual([whole.check(), whole.tape.position], [1, 100]);
  const shares = [0];
  while (shares.at(-1) < 1) shares.push(sliced.check(() => false));
  assert.deepEqual([shares[99], sliced.tape.position], [0.5, 100]);
});

test('damage beyond that check throws when it is reached, and the replay then ends there', () => {
  const replay = heavyReplay((file) => (file.commands[499][1].type = 'cheat'));
  replay.check();
  assert.throws(() => replay.step(1000), { code: 'damaged-save', facts: { field: 'commands.499' } });
  assert.deepEqual([replay.over, replay.tape.length], [true, 500]);
  for (const position of [0, Infinity]) replay.tape.seek(position);
  assert.deepEqual([replay.over, replay.snapshot().sum], [true, 499]);
});

test('out of time, a seek or a step stops even among the commands of one turn, and goes on later', () => {
  const game = startGame(tally);
  for (let turn = 0; turn < 2; turn++) {
    for (let count = 0; count < 5; count++) game.dispatch({ type: 'add' });
    game.step();
  }
  const replay = open(exportReplay(game), tally);
  const sums = [];
  while (!replay.tape.seek(1, () => false)) sums.push(replay.snapshot().sum);
  assert.deepEqual(sums, [1, 2, 3, 4, 5, 5, 6, 7, 8, 9, 10]);
  assert.deepEqual([replay.tape.seek(0, () => false), replay.snapshot().sum], [true, 5]);
  let steps = 0;
  for (; !replay.over; steps++) replay.step(1, () => false);
  assert.deepEqual([steps, replay.snapshot()], [9, game.snapshot()]);
});
