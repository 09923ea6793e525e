// What is quoted, previewed or promised is what the rules then do, in the real missions under random orders.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../../../src/engine.ts';
import { TECHNOLOGY, TECHS } from '../../../../src/games/defense/content/technology.ts';
import { BUILDINGS, HEROES, SOLDIERS } from '../../../../src/games/defense/rules/kinds.ts';
import * as preview from '../../../../src/games/defense/rules/preview.ts';
import { laurels, research, usualProgress } from '../../../../src/games/defense/rules/progress.ts';
import { allBuildings } from '../../../../src/games/defense/rules/quote.ts';

const { priceOf, quote, rangeAt, routesWith, statsOf, upgradesOf, weaponOf } = preview;

function seededPicker(seed) {
  let state = seed;
  return (items) => {
    state = (state * 48_271) % 2_147_483_647;
    return items[state % items.length];
  };
}

function randomOrder(view, pick) {
  const cell = { x: pick([...view.map[0].split('').keys()]), y: pick([...view.map.keys()]) };
  const { id = 0, levels = {} } = pick(allBuildings(view)) ?? {};
  const build = { type: 'build', kind: pick(BUILDINGS), ...cell };
  return pick([
    build,
    build,
    { type: 'upgrade', id, line: pick(Object.keys(levels)) },
    { type: pick(['repair', 'sell']), id },
    { type: pick(['recruit', 'arm']), kind: pick(SOLDIERS) },
    { type: 'summon', hero: pick(HEROES) },
    { type: 'undo' },
  ]);
}

/** By type of order: compares the previews of the snapshot before it with the one after. */
const PROMISES = {
  build(order, before, after, cost) {
    const built = allBuildings(after).find(({ x, y }) => x === order.x && y === order.y);
    assert.deepEqual(cost, priceOf(before, order.kind));
    assert.equal(built.range, rangeAt(before, order.kind, order));
    assert.equal(built.maxHp, statsOf(before, order.kind).hp ?? built.maxHp);
    assert.deepEqual(after.routes, routesWith(before, order.kind, { x: order.x, y: order.y }));
  },
  upgrade({ id, line }, before, after, cost) {
    const [was, is] = [before, after].map((view) => upgradesOf(view, id).find((it) => it.line === line));
    assert.deepEqual([cost, is.now], [was.cost, was.next]);
  },
  arm({ kind }, before, after, cost) {
    const was = weaponOf(before, kind);
    assert.deepEqual([cost, statsOf(after, kind).damage], [was.cost, was.next]);
  },
  recruit({ kind }, before, after, cost) {
    assert.deepEqual([cost, after.soldiers.at(-1).maxHp], [priceOf(before, kind), statsOf(before, kind).hp]);
  },
  summon({ hero }, before, after, cost) {
    assert.deepEqual([cost, after.heroes.at(-1).maxHp], [priceOf(before, hero), statsOf(before, hero).hp]);
  },
};

test('an order costs what was quoted and brings what was previewed, and a wave pays the income shown', () => {
  const seen = new Set();
  for (let mission = 1; mission <= 9; mission++) {
    const pick = seededPicker(mission * 7919);
    const progress = { ...usualProgress(mission), tech: TECHS.filter(() => pick([true, false])) };
    const game = createGame('defense', { seed: mission, mission, difficulty: 'easy', progress });
    let harvest;
    game.listen((event) => event.type === 'harvest' && (harvest = event));
    for (let round = 0; round < 120 && !game.over; round++) {
      const before = game.snapshot();
      const order = round % 40 === 20 ? { type: 'startWave' } : randomOrder(before, pick);
      const { cost, refusal } = quote(before, order);
      const answer = game.dispatch(order);
      const after = game.snapshot();
      assert.equal(answer.ok ? null : answer.reason, refusal);
      const paid = { gold: before.gold - after.gold, food: before.food - after.food };
      assert.deepEqual(paid, refusal ? { gold: 0, food: 0 } : cost);
      if (!refusal) PROMISES[order.type]?.(order, before, after, cost);
      if (!refusal) seen.add(order.type);
      harvest = undefined;
      game.step(30);
      if (!harvest) continue;
      assert.deepEqual({ gold: harvest.gold, food: harvest.food }, game.snapshot().income);
      seen.add('harvest');
    }
  }
  for (const type of [...Object.keys(PROMISES), 'sell', 'undo', 'harvest']) assert.ok(seen.has(type), type);
});

/** By bonus: the figures that its words name. */
const NAMED = {
  wallHp: (view) => ['wall', 'gate'].map((kind) => statsOf(view, kind).hp),
  castleHp: (view) => [view.castle.maxHp],
  towerDamage: (view) => ['archery', 'magic', 'catapult'].map((kind) => statsOf(view, kind).damage),
  soldierHp: (view) => view.soldiers.map(({ maxHp }) => maxHp),
  cooldown: (view) => view.powers.map(({ period }) => period),
  income: (view) => [statsOf(view, 'farm').food, statsOf(view, 'mine').gold],
};

test('in any order of learning, a technology costs its price and adds its share of the plain figure', () => {
  const viewWith = (tech) => createGame('defense', { seed: 'a', mission: 1, progress: { tech } }).snapshot();
  const plain = viewWith([]);
  for (const seed of [1, 2, 3]) {
    const pick = seededPicker(seed * 7919);
    let progress = { ...usualProgress('endless'), quests: [1, 2, 3, 4, 5, 6, 7, 8, 9], tech: [] };
    while (progress.tech.length < TECHS.length) {
      const tech = pick(TECHS);
      const learnt = research(progress, tech);
      if (typeof learnt === 'string') continue;
      const { cost, bonus = {}, unlocks = [] } = TECHNOLOGY[tech];
      const [before, after] = [viewWith(progress.tech), viewWith(learnt.tech)];
      assert.equal(laurels(progress) - laurels(learnt), cost);
      for (const kind of unlocks) assert.ok(after.unlocked.includes(kind));
      for (const [name, figuresOf] of Object.entries(NAMED)) {
        const share = ((bonus[name] ?? 0) / 100) * (name === 'cooldown' ? -1 : 1);
        figuresOf(plain).forEach((base, index) => {
          const gain = figuresOf(after)[index] - figuresOf(before)[index];
          assert.ok(Math.abs(gain - base * share) < 1, `${tech}: ${name}`);
        });
      }
      progress = learnt;
    }
  }
});
