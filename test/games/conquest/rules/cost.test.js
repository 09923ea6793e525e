import assert from 'node:assert/strict';
import { test } from 'node:test';
import { countWork } from '../../../engine/work.js';

const { restoreGame } = await import('../../../../src/engine.ts');
const { fight } = await import('../../../../src/games/conquest/rules/combat.ts');
const { RULE_SETS } = await import('../../../../src/games/conquest/rules/numbers.ts');
const { customGame, duel, order, send, troops } = await import('./support.js');

test('the work of a cancel grows no faster than the queue', () => {
  const [short, long] = [50, 500].map((length) => {
    const game = duel({ gold: 1e12 });
    for (let count = 0; count < length; count++) order(game, { type: 'upgrade', castle: 0 });
    return countWork(() => order(game, { type: 'cancel', castle: 0 }));
  });
  assert.ok(long > short && long < 11 * short, `${long} against ${short}`);
});

test('attackers who can do no damage all fall, with no rounds fought', () => {
  const castle = { troops: troops(1), wounds: troops(), level: 1_000_000 };
  let battle;
  assert.ok(countWork(() => (battle = fight(RULE_SETS.siege, troops(50_000), castle))) < 100);
  assert.deepEqual(battle, {
    survivors: troops(),
    garrison: { troops: troops(1), wounds: troops() },
    taken: false,
  });
});

test('out of time, a step finds one rally’s road and plays no turn; the game is the same', () => {
  const game = customGame([10, 30, 50, 70].map((x) => ({ x, y: 10, owner: 0, gold: 900 })));
  for (const castle of [1, 2, 3]) order(game, { type: 'standing', castle, train: 'spearman', rally: 0 });
  const sliced = restoreGame(game.serialize());
  for (let call = 0; call < 3 + 20; call++) sliced.step(1, () => false);
  game.step(20);
  assert.equal(sliced.serialize(), game.serialize());
});

test('a save in which two columns share the slots of one door is refused', () => {
  const game = duel({ troops: troops(6) });
  for (const to of [1, 2]) send(game, 0, to, troops(3));
  const save = JSON.parse(game.serialize());
  save.state.armies[1].columns[0].slot--;
  assert.throws(() => restoreGame(JSON.stringify(save)), { facts: { field: 'armies.1.columns' } });
});

test('a save whose road winds to and fro is refused', () => {
  const game = duel({ troops: troops(1) });
  send(game, 0, 1, troops(1));
  const save = JSON.parse(game.serialize());
  const [army] = save.state.armies;
  army.route = Array(50).fill(army.route).flat();
  army.distance *= 99;
  assert.throws(() => restoreGame(JSON.stringify(save)), {
    facts: { field: 'armies.0.distance', limit: 780 },
  });
});
