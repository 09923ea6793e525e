import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createGame, restoreGame } from '../../src/engine.ts';
import { createRandom } from '../../src/engine/random.ts';

const pathsOf = (table, path = []) =>
  typeof table === 'object'
    ? Object.entries(table).flatMap(([key, value]) => pathsOf(value, [...path, key]))
    : [path];
const parentOf = (table, path) => path.slice(0, -1).reduce((part, key) => part[key], table);
const tableOf = (mode, options) => structuredClone(createGame(mode, options).snapshot().numbers);

function faultOf(mode, options) {
  try {
    createGame(mode, options);
  } catch (error) {
    return { code: error.code, ...error.facts };
  }
  return null;
}

/** Each number's limits, as the error for one that passes them states them. */
function limitsOf(mode, table) {
  return pathsOf(table).flatMap((path) => {
    const numbers = structuredClone({ [path[0]]: table[path[0]] });
    if (typeof parentOf(numbers, path)[path.at(-1)] !== 'number') return [];
    parentOf(numbers, path)[path.at(-1)] = 1e9;
    const { code, field, expected } = faultOf(mode, { numbers });
    assert.deepEqual([code, field], ['bad-option', `numbers.${path.join('.')}`]);
    return [[path, ...expected.split('…').map(Number)]];
  });
}

/** Follows the advisor for so many orders, or spans of a battle. */
function play(game, steps, look = () => {}) {
  for (let step = 0; step < steps && !game.over; step++) {
    for (const seat of game.humans) {
      const order = game.suggest(seat);
      if (order) assert.deepEqual(game.dispatch(order), { ok: true });
    }
    game.step(40);
    look(step);
  }
  return game;
}

const GOALS = [undefined, { type: 'survive', turns: 1 }, { type: 'reach', grain: 1e6, land: 5000 }];
const SUITES = {
  dukedom: { runs: 24, steps: 30, options: (random) => ({ goal: random.pick(GOALS), deadline: 12 }) },
  quest: {
    runs: 3,
    steps: 5,
    options: (random) => ({ hero: random.pick(['knight', 'assassin', 'wizard']) }),
  },
  defense: {
    runs: 5,
    steps: 30,
    options: (random) => random.pick([{ mission: random.int(1, 9) }, { mission: 'endless', duel: true }]),
  },
};
/** NUMBERS_RUNS=20 tries twenty times as many tables, each for longer. */
const MORE = Number(process.env.NUMBERS_RUNS ?? 1);

for (const [mode, { runs, steps, options }] of Object.entries(SUITES)) {
  test(`${mode} plays, saves and restores with any numbers within the limits`, () => {
    const table = tableOf(mode, { difficulty: 'hard' });
    const limits = limitsOf(mode, table);
    for (let run = 0; run < runs * MORE; run++) {
      const random = createRandom(`${mode} ${run}`);
      const numbers = structuredClone(table);
      for (const [path, min, max] of limits) {
        const parent = parentOf(numbers, path);
        parent[path.at(-1)] = random.pick([min, max, random.int(min, max), parent[path.at(-1)]]);
      }
      if (mode === 'defense')
        numbers.heroes.levels = [...new Set(numbers.heroes.levels)].sort((a, b) => a - b);
      const scenario = { seed: `${run}`, numbers, ...options(random) };
      // Each contradiction is mended by drawing the number at fault again.
      for (let fault; (fault = faultOf(mode, scenario));) {
        assert.equal(fault.code, 'bad-option');
        const [path, min, max] = limits.find(([path]) => fault.field === `numbers.${path.join('.')}`);
        const parent = parentOf(numbers, path);
        parent[path.at(-1)] = random.int(min, Math.min(max, parent[path.at(-1)]));
      }
      const game = createGame(mode, scenario);
      assert.deepEqual(game.snapshot().numbers, numbers);
      const check = () => assert.equal(restoreGame(game.serialize()).serialize(), game.serialize());
      check();
      play(game, steps * Math.min(MORE, 5), (step) => step % 7 || check());
      check();
    }
  });

  test(`${mode} lays numbers over each difficulty's, and accepts that table itself`, () => {
    const change = { dukedom: { ration: 9 }, quest: { keyChance: 90 }, defense: { castle: 3 } }[mode];
    for (const difficulty of ['easy', 'normal', 'hard']) {
      const numbers = tableOf(mode, { difficulty });
      assert.deepEqual(tableOf(mode, { difficulty, numbers: change }), { ...numbers, ...change });
      assert.deepEqual(tableOf(mode, { numbers }), numbers);
    }
    assert.equal(faultOf(mode, { numbers: { nonesuch: 1 } }).code, 'unknown-option');
  });
}

test('numbers that contradict each other are refused by the path of one that was given', () => {
  for (const [mode, numbers, field] of [
    ['dukedom', { minYield: 15 }, 'minYield'],
    ['dukedom', { maxPrice: 4 }, 'maxPrice'],
    ['dukedom', { minRuin: 60, maxRuin: 50 }, 'minRuin'],
    ['dukedom', { feast: 13 }, 'feast'],
    ['dukedom', { lastAge: 20 }, 'lastAge'],
    ['dukedom', { startPeasants: 9 }, 'startPeasants'],
    ['quest', { enemies: { goblin: { rest: 3 } } }, 'enemies.goblin.rest'],
    ['quest', { enemies: { dragon: { patience: 0 } } }, 'enemies.dragon.patience'],
    ['defense', { heroes: { levels: [5, 5] } }, 'heroes.levels.1'],
  ]) {
    const fault = faultOf(mode, { numbers });
    assert.deepEqual([fault.code, fault.field], ['bad-option', `numbers.${field}`]);
  }
});

test('to name an onslaught brings one to any mission', () => {
  const { onslaught } = tableOf('defense', { numbers: { onslaught: { ward: 0 } } });
  assert.deepEqual(onslaught, { ...tableOf('defense', { difficulty: 'hard' }).onslaught, ward: 0 });
});

test('the advisor answers in a fight that may last for many thousands of rounds', () => {
  const numbers = {
    heroes: { knight: { maxHp: 999, maxMana: 200, light: 1, heavy: 1, heal: 999 } },
    enemies: { vampire: { maxHp: 999, light: 1, heavy: 1, trait: 100 } },
    costs: { heal: 1 },
  };
  const game = createGame('quest', { seed: 'a', numbers });
  while (game.snapshot().enemy.kind !== 'vampire') game.dispatch({ type: 'move' });
  game.dispatch({ type: 'fight' });
  assert.equal(game.suggest().type, 'act');
});

test('without the keys of a scenario, a game begins and is played as it was before there were any', () => {
  const digest = (game) => createHash('sha256').update(game.serialize()).digest('hex').slice(0, 12);
  const digests = Object.keys(SUITES).map((mode) =>
    digest(play(createGame(mode, { seed: 'old', difficulty: 'hard' }), mode === 'dukedom' ? 200 : 12)),
  );
  assert.deepEqual(digests, ['465d9122af5f', '3c1ad9ff6d4a', 'b86ca57d5a96']);
});

for (const [mode, title, numberOf, number, outcome] of [
  ['dukedom', 'The Marsh', ({ ration }) => ration, 11, 'won'],
  ['quest', 'The Short Road', ({ keyChance }) => keyChance, 100, 'won'],
  ['defense', 'The Thin Wall', ({ castle }) => castle, 5, 'lost'],
]) {
  test(`the frozen save of a scenario of ${mode} opens with its own numbers, and plays to its end`, () => {
    const text = readFileSync(new URL(`../engine/samples/${mode}-scenario-1.json`, import.meta.url), 'utf8');
    const game = restoreGame(text);
    assert.equal(game.serialize(), text);
    const { scenario, numbers } = game.snapshot();
    assert.deepEqual([scenario.title, scenario.said.length, numberOf(numbers)], [title, 1, number]);
    assert.equal(play(game, 100).snapshot().outcome, outcome);
  });
}
