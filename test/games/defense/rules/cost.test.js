import assert from 'node:assert/strict';
import { test } from 'node:test';
import { countWork } from '../../../engine/work.js';

const { restoreGame } = await import('../../../../src/engine.ts');
const { MOST } = await import('../../../../src/games/defense/rules/kinds.ts');
const { setUpGame, wave } = await import('./support.js');

test('enemies for whom a full field has no room cost nothing', () => {
  const { groups } = wave('goblin', MOST.enemies, 0);
  const [one, many] = [1, 64].map((count) => {
    const scene = setUpGame({ waves: [{ strength: 100, groups: Array(count).fill(groups[0]) }] }).start();
    return countWork(() => scene.step(1));
  });
  assert.ok(many < 1.05 * one, `${many} against ${one}`);
});

test('a field takes no more buildings than a save may hold', () => {
  const map = [`E${'='.repeat(19)}C`, ...Array(20).fill('.'.repeat(21))];
  const scene = setUpGame({ map, gold: 1e6 });
  scene.build('wall', 0, 1);
  const save = JSON.parse(scene.game.serialize());
  const [field] = save.state.fields;
  save.state.lastId = MOST.buildings;
  field.buildings = Array.from({ length: MOST.buildings - 1 }, (_, index) => ({
    ...field.buildings[0],
    ...{ id: index + 1, x: index % 21, y: 1 + Math.floor(index / 21) },
  }));
  const game = restoreGame(JSON.stringify(save));
  const verdicts = [5, 6].map((x) => game.dispatch({ type: 'build', kind: 'wall', x, y: 20 }));
  assert.deepEqual(verdicts, [{ ok: true }, { ok: false, reason: 'forbidden' }]);
  assert.equal(restoreGame(game.serialize()).snapshot().buildings.length, MOST.buildings);
});
