import assert from 'node:assert/strict';
import { test } from 'node:test';
import english from '../../../../locales/en/dukedom.json' with { type: 'json' };
import help from '../../../../locales/en/dukedom-help.json' with { type: 'json' };
import { createGame, exportReplay, restoreGame } from '../../../../src/engine.ts';
import wording from '../../../../src/games/dukedom/help/goal.ts';
import manual from '../../../../src/games/dukedom/help/manual.ts';
import { score } from '../../../../src/games/dukedom/rules/score.ts';
import { give, plan, refusal, seeds } from './support.js';

const CALM = { eventChance: 0, raidChance: 0, catastropheChance: 0 };
const start = ({ numbers, ...options }) =>
  createGame('dukedom', { seed: 'a', ...options, numbers: { ...CALM, ...numbers } });
const reach = (stocks) => ({ type: 'reach', ...stocks });
const codes = ({ messages }) => messages.map(({ code }) => code);

function advised(game) {
  while (!game.over) give(game, game.suggest());
  return game.snapshot();
}

test('stocks are reached all together, and the progress is that of the one furthest behind', () => {
  const goal = reach({ grain: 1000, land: 460 });
  const game = start({ goal });
  assert.deepEqual(game.snapshot().goal, { ...goal, progress: 440, target: 460, result: null });
  assert.equal(plan(game, { buy: 19 }).goal.result, null);
  const end = plan(game, { buy: 1 });
  assert.deepEqual([end.goal.result, end.ending, end.outcome, end.winner], ['met', 'fulfilled', 'won', 0]);
  assert.equal(score(end), 998);
  assert.deepEqual(restoreGame(game.serialize()).snapshot(), end);
  const replay = restoreGame(exportReplay(game));
  replay.tape.seek(Infinity);
  assert.deepEqual(replay.snapshot().goal, end.goal);
});

test('a goal is judged only as a year closes, and a defeat in that year comes first', () => {
  const game = restoreGame(start({ goal: reach({ land: 1 }) }).serialize());
  assert.equal(game.over, false);
  const { goal, ending, outcome } = plan(game, { food: 0, plant: 0 });
  assert.deepEqual([goal.result, ending, outcome], ['missed', 'deserted', 'lost']);
});

test('to survive is won in the last year of life, and of the deadline', () => {
  const game = start({ goal: { type: 'SURVIVE', turns: 2 }, deadline: 2, numbers: { lastAge: 22 } });
  assert.ok(!codes(plan(game)).includes('last-year'));
  const { goal, outcome, scenario } = plan(game);
  assert.deepEqual(goal, { type: 'survive', turns: 2, progress: 2, target: 2, result: 'met' });
  assert.deepEqual([outcome, scenario.expired], ['won', false]);
});

test('old age misses a goal, and a deadline loses it after a warning', () => {
  const goal = reach({ land: 9000 });
  assert.equal(advised(start({ goal, numbers: { lastAge: 22 } })).goal.result, 'missed');
  const game = start({ goal, deadline: 2 });
  assert.ok(codes(plan(game)).includes('last-year'));
  const end = plan(game);
  assert.deepEqual([end.outcome, end.scenario.expired, end.ending, score(end)], ['lost', true, null, 2]);
});

test('a goal takes the place of the crown', () => {
  const game = start({ goal: reach({ land: 9000 }), numbers: { kingStrength: 1, levy: 0 } });
  assert.equal(refusal(game, { attack: 'king' }), 'bad-attack');
  assert.ok(!codes(plan(game)).includes('throne-in-reach'));
});

test('a goal that asks for nothing, or for more years than there are, is refused', () => {
  for (const [options, field] of [
    [{ goal: reach() }, 'goal'],
    [{ goal: reach({ land: 0 }) }, 'goal.land'],
    [{ goal: { type: 'hold' } }, 'goal.type'],
    [{ goal: { type: 'survive', turns: 46 } }, 'goal.turns'],
    [{ goal: { type: 'survive', turns: 5 }, deadline: 4 }, 'goal.turns'],
  ])
    assert.throws(
      () => start(options),
      ({ code, facts }) => code === 'bad-option' && facts.field === field,
    );
  const save = JSON.parse(start({ goal: reach({ land: 500 }) }).serialize());
  delete save.state.goal.land;
  assert.throws(() => restoreGame(JSON.stringify(save)), { code: 'damaged-save' });
});

test('the advisor meets goals in time that its usual play would not', () => {
  for (const [stocks, deadline] of [
    [{ land: 900 }, 8],
    [{ grain: 8000 }, 4],
  ]) {
    const [aimed, usual] = [reach(stocks), { type: 'survive', turns: deadline }].map(
      (goal) =>
        seeds(8).filter((seed) =>
          advised(start({ seed, goal, deadline })).history.some((year) =>
            Object.entries(stocks).every(([stock, least]) => year[stock] >= least),
          ),
        ).length,
    );
    assert.ok(aimed >= usual + 4, `${aimed} and ${usual} of 8`);
  }
});

test('without a goal, the advisor marches on the King in the last year before the deadline', () => {
  const game = start({ deadline: 2 });
  assert.notEqual(game.suggest().attack, 'king');
  plan(game);
  assert.equal(game.suggest().attack, 'king');
});

test('the fastest growth that the limits allow still fits in a save', () => {
  const numbers = {
    ...{ startAge: 1, lastAge: 120, startPeasants: 10_000, startLand: 100_000, startGrain: 100_000 },
    ...{ births: 10, deaths: 0, lureFrom: 0, lureStep: 5, room: 0, envy: 100_000, ration: 1, acresEach: 100 },
    ...{ minYield: 100, maxYield: 100, minPrice: 1, maxPrice: 1 },
  };
  const game = start({ goal: { type: 'survive', turns: 119 }, numbers });
  assert.equal(Math.max(...advised(game).history.map(({ grain }) => Math.round(grain / 1e11))), 1);
  assert.equal(restoreGame(game.serialize()).serialize(), game.serialize());
});

test('a goal and the manual are worded with the scenario’s own figures', () => {
  const strings = { ...english, ...help };
  const t = (key, facts) =>
    (strings[key] ?? strings[`${key}.other`]).replace(/\{(\w+)\}/g, (_, name) => facts[name]);
  const words = (goal) => wording(start({ goal }).snapshot(), { t, language: { locale: 'en' } });
  assert.deepEqual(words(reach({ land: 600, peasants: 90 })), {
    aim: 'End a year with 600 acres and 90 peasants',
    progress: 'Land 440 of 600 · Peasants 100 of 90',
  });
  assert.deepEqual(words({ type: 'survive', turns: 5 }), {
    aim: 'Keep your dukedom for 5 years',
    progress: 'Years 0 of 5',
  });
  assert.equal(words().aim, 'Dethrone the King');
  const { paragraphs, facts } = manual.inScenario(start({ numbers: { ration: 9, lastAge: 30 } }).snapshot());
  assert.match(paragraphs.map((key) => t(key, facts)).join(), /before you are 30.*eats 9 bushels/);
});
