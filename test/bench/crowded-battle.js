import assert from 'node:assert/strict';
import { createGame, restoreGame } from './measure.js';

const KINDS = ['goblin', 'troll', 'dragon', 'necromancer', 'rival'];
const TOWERS = ['archery', 'magic', 'catapult', 'cannon', 'poison', 'lightning'];
const [COLUMNS, ROWS] = [17, 11];
/** Enemies start no further east than this column, so that none reaches the castle while it is watched. */
const FRONT = 10;

function edited(game, change) {
  const save = JSON.parse(game.serialize());
  change(save.state);
  return JSON.stringify(save);
}

/**
 * The save of a battle on an open map of the usual size, with twelve towers. `count` enemies of five kinds are
 * spread over it, too hardy to die, and every other one is hurt. One more is yet to come, so the battle goes on.
 */
export function crowdedBattle(count) {
  const game = restoreGame(
    edited(createGame('defense', { seed: 'bench', mission: 2 }), (state) => {
      const row = (y) => (y === ROWS >> 1 ? `E${'='.repeat(COLUMNS - 2)}C` : '.'.repeat(COLUMNS));
      const host = count ? KINDS.map((kind) => ({ kind, count: count / KINDS.length, at: 0 })) : [];
      const groups = [...host, { kind: 'goblin', count: 1, at: 9999 }];
      state.map = Array.from({ length: ROWS }, (_, y) => row(y));
      state.waves = [{ strength: 100, groups: groups.map((group) => ({ ...group, entry: 0, every: 0 })) }];
      Object.assign(state.kingdoms[0], { gold: 9999, food: 9999, unlocked: TOWERS, army: [] });
    }),
  );
  const orders = [3, 7].flatMap((y) =>
    TOWERS.map((kind, index) => ({ type: 'build', kind, x: 3 + 2 * index, y })),
  );
  for (const order of [...orders, { type: 'startWave' }]) assert.ok(game.dispatch(order).ok);
  game.step(1);
  return edited(game, ({ fields: [{ enemies, buildings }] }) => {
    assert.equal(enemies.length, count);
    for (const tower of buildings) tower.hp = tower.maxHp = 1e5;
    const free = Array.from({ length: FRONT * ROWS }, (_, index) => ({
      x: index % FRONT,
      y: Math.floor(index / FRONT),
    })).filter(({ x, y }) => !buildings.some((tower) => tower.x === x && tower.y === y));
    enemies.forEach((enemy, index) => {
      const { x, y } = free[index % free.length];
      const hp = index % 2 ? 1e4 : 6e3;
      Object.assign(enemy, {
        x: x * 1000 + 500 + enemy.lane.x,
        y: y * 1000 + 500 + enemy.lane.y,
        hp,
        maxHp: 1e4,
      });
    });
  });
}
