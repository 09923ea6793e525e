import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, exportReplay, restoreGame } from '../../../../src/engine.ts';
import { advise } from '../../../../src/games/defense/npc/advisor.ts';
import { raid } from '../../../../src/games/defense/npc/raids.ts';
import { TURN_MS } from '../../../../src/games/defense/rules/kinds.ts';

const peaceful = (view) => advise({ ...view, sent: null });
const reckless = (view) => raid(view, Infinity) ?? peaceful(view);
const minutes = ({ turn }) => (turn * TURN_MS) / 60_000;

/** Each player looks once a second. An order that is refused, or a wave that is called twice, fails the test. */
function play(options, players, lastWave = Infinity) {
  const game = createGame('defense', { mission: 'endless', players: players.length, ...options });
  while (!game.over && game.snapshot().wave < lastWave) {
    const orders = players.map((player, seat) => {
      const view = game.snapshot(seat);
      const order = player(view);
      assert.ok(!(view.ready && order?.type === 'startWave'));
      if (order) assert.deepEqual(game.dispatch({ ...order, seat }), { ok: true });
      return order;
    });
    if (!orders.some(Boolean)) game.step(20);
  }
  return game;
}

test('the advisor, who sends attackers on a budget, beats one who never sends, in 8 to 20 minutes of battle', () => {
  const game = play({ seed: 'a', duel: true }, [peaceful, advise]);
  const [loser, winner] = [0, 1].map((seat) => game.snapshot(seat));
  assert.deepEqual([loser.outcome, winner.outcome, loser.winner, winner.winner], ['lost', 'won', 1, 1]);
  assert.ok(minutes(game) >= 8 && minutes(game) <= 20, `${minutes(game)} minutes`);
});

test('whoever sends everything loses, and just the same from either seat', () => {
  const first = play({ seed: 'a', duel: true }, [reckless, advise]);
  const second = play({ seed: 'a', duel: true }, [advise, reckless]);
  const story = ({ outcome, turn, gold, history }) => ({ outcome, turn, gold, history });
  assert.equal(first.snapshot(0).outcome, 'lost');
  for (const seat of [0, 1]) assert.deepEqual(story(first.snapshot(seat)), story(second.snapshot(1 - seat)));
});

test('three advisors share a field past the first boss, and their game can be saved and replayed', () => {
  const game = play({ seed: 'a' }, [advise, advise, advise], 6);
  const { status, towers, buildings } = game.snapshot();
  assert.equal(status, 'playing');
  for (const built of [towers, buildings]) assert.equal(new Set(built.map(({ seat }) => seat)).size, 3);
  assert.equal(restoreGame(game.serialize()).serialize(), game.serialize());
  const replay = restoreGame(exportReplay(game));
  replay.tape.seek(Infinity);
  assert.deepEqual(replay.snapshot(2), game.snapshot(2));
});
