import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { restoreGame } from '../../../../src/engine.ts';
import { conquestRules } from '../../../../src/games/conquest/rules/index.ts';
import { total } from '../../../../src/games/conquest/rules/troops.ts';
import { giveAsOwner, recordEvents, customGame, crowdedGame, moves, play } from './support.js';

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 50 });
const sum = (items, measure) => items.reduce((all, item) => all + measure(item), 0);
const unspent = ({ cost, elapsed, duration }) => Math.floor((cost * (duration - elapsed)) / duration);
const wealth = ({ gold, queue }) => gold + sum(queue, unspent);
const headcount = ({ castles, armies }) =>
  sum(castles, ({ troops }) => total(troops)) +
  sum(armies, (army) => total(army.waiting) + total(army.marching));

test('gold comes only from income and goes only into work done; troops are only trained or killed', () => {
  const seen = new Set();
  check(moves, (list) => {
    const game = crowdedGame('books', ['human', 'human', 'human']);
    const events = recordEvents(game);
    const atStart = headcount(game.snapshot());
    const books = game.snapshot().castles.map(wealth);
    const audit = () => {
      const snapshot = game.snapshot();
      assert.deepEqual(snapshot.castles.map(wealth), books);
      assert.ok(snapshot.castles.every(({ gold, troops }) => Math.min(gold, ...Object.values(troops)) >= 0));
      const trained = events.filter(({ type, item }) => type === 'produce' && item !== 'level').length;
      const killed = sum(events, ({ fallen = 0, slain = 0 }) => fallen + slain);
      assert.equal(headcount(snapshot), atStart + trained - killed);
    };
    for (const { command, wait } of list) {
      giveAsOwner(game, command);
      audit();
      for (let left = wait; left > 0 && !game.over; left--) {
        for (const {
          id,
          level,
          owner,
          queue: [first],
        } of game.snapshot().castles) {
          books[id] += level * (owner === null ? 1 : 10);
          if (first) books[id] -= unspent(first) - unspent({ ...first, elapsed: first.elapsed + 1 });
        }
        game.step();
        audit();
      }
    }
    for (const { type } of events) seen.add(type);
  });
  assert.deepEqual([...seen].sort(), ['battle', 'capture', 'out', 'produce', 'send']);
});

test('one seed and one list of commands give one game, whatever is asked of it meanwhile', () => {
  check(fc.string(), moves, (seed, list) => {
    const watched = crowdedGame(seed);
    for (const move of list) {
      play(watched, [{ ...move, wait: 0 }]);
      for (let left = move.wait; left > 0; left--) watched.step();
      watched.suggest(2);
    }
    assert.equal(watched.serialize(), play(crowdedGame(seed), list).serialize());
  });
});

test('a restored game plays on exactly as the unsaved one', () => {
  check(fc.string(), moves, moves, (seed, before, after) => {
    const game = play(crowdedGame(seed), before);
    const copy = restoreGame(game.serialize());
    assert.deepEqual(copy.snapshot(), game.snapshot());
    assert.equal(play(copy, after).serialize(), play(game, after).serialize());
  });
});

test('the record replays a game with no NPC thinking', () => {
  check(fc.string(), moves, (seed, list) => {
    const { state, replay } = JSON.parse(play(crowdedGame(seed), list).serialize());
    const world = conquestRules.open(replay.start, () => {});
    const advanceTo = (turn) => {
      while (replay.start.turn < turn) world.advance();
    };
    for (const [turn, command] of replay.commands) {
      advanceTo(turn);
      assert.equal(typeof world.apply(command, command.seat), 'object');
    }
    advanceTo(state.turn);
    assert.deepEqual({ ...replay.start, minds: null }, { ...state, minds: null });
  });
});

test('a snapshot is plain JSON that later play does not change', () => {
  check(moves, moves, (before, after) => {
    const game = play(crowdedGame('still'), before);
    const snapshot = game.snapshot();
    const text = JSON.stringify(snapshot);
    play(game, after);
    assert.deepEqual(snapshot, JSON.parse(text));
  });
});

test('the history stays short and evenly spaced, and snapshots share it', () => {
  const game = customGame([{ x: 10, y: 10, owner: 0, troops: { spearman: 2, knight: 1 } }]);
  game.step(20_000);
  const { history } = game.snapshot();
  assert.deepEqual(
    history,
    Array.from({ length: 126 }, (_, at) => ({ turn: at * 160, castles: [1, 0], strength: [7, 0] })),
  );
  assert.equal(game.snapshot().history, history);
  assert.ok(Object.isFrozen(history[0].castles));
});
