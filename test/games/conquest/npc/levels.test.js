import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, restoreGame } from '../../../../src/engine.ts';
import { FIRST_LEVELS } from '../../../../src/games/conquest/npc/first-edition.ts';
import { ADVISOR, LEVELS } from '../../../../src/games/conquest/npc/traits.ts';
import { CHARACTERS } from '../../../../src/games/conquest/rules/types.ts';
import { plannerBot } from '../../../bench/league/planner-bot.js';
import { castle, send, troops } from '../rules/support.js';
import { gameOf, ordersOf } from './support.js';

const charactersOf = (options) =>
  createGame('conquest', options)
    .snapshot()
    .dukes.map(({ character }) => character);
const firstMarch = (game, test = () => true) =>
  ordersOf(game).find((order) => order.type === 'send' && test(order));

test('the default game has three rivals of different characters, dealt by the seed', () => {
  const casts = [...Array(12).keys()].map((seed) => charactersOf({ seed }));
  for (const [player, ...rivals] of casts) assert.deepEqual([player, new Set(rivals).size], [undefined, 3]);
  assert.deepEqual(new Set(casts.flatMap((cast) => cast.slice(1))), new Set(CHARACTERS));
  assert.deepEqual(charactersOf({ seed: 3 }), casts[3]);
});

test('a master and a classic duke have no character', () => {
  assert.deepEqual(charactersOf({ seed: 1, dukes: ['master', 'classic'] }), [undefined, undefined]);
});

/** The turn on which a duke first marches on an idle neighbour. */
function firstAttack(level, character) {
  const game = gameOf(
    level,
    [
      { x: 10, y: 10, owner: 0, troops: troops(60) },
      { x: 40, y: 10, owner: 1 },
    ],
    { character },
  );
  game.step(2000);
  return firstMarch(game).turn;
}

for (const [level, { truce, pace }] of Object.entries(LEVELS)) {
  test(`${level} leaves an idle player alone until turn ${truce}; a raider comes sooner, and a settler last`, () => {
    const [raider, plain, builder, settler] = ['raider', undefined, 'builder', 'settler'].map((character) =>
      firstAttack(level, character),
    );
    assert.ok(plain >= truce && plain < truce + 2 * pace, `turn ${plain}`);
    assert.ok(
      raider < plain && plain <= builder && builder < settler,
      `${[raider, plain, builder, settler]}`,
    );
  });
}

test('given the choice, a raider takes a duke’s castle and a settler a neutral one', () => {
  const choiceOf = (character) => {
    const castles = [
      { x: 50, y: 40, owner: 0, troops: troops(16) },
      { x: 20, y: 40, owner: 1, troops: troops(5) },
      { x: 80, y: 40, troops: troops(9) },
    ];
    const game = gameOf('hard', castles, { character, turn: 4000 });
    game.step(LEVELS.hard.pace);
    return firstMarch(game).to;
  };
  assert.deepEqual(['raider', 'settler'].map(choiceOf), [1, 2]);
});

for (const rules of ['original', 'siege']) {
  test(`a builder raises more levels than a duke of no character (${rules})`, () => {
    const [builder, plain] = ['builder', undefined].map((character) => {
      const game = gameOf('normal', [{ x: 10, y: 10, owner: 0 }], { character, rules });
      game.step(450);
      return castle(game, 0).level;
    });
    assert.ok(builder > plain, `${builder} against ${plain}`);
  });
}

test('an avenger breaks the truce to march on whoever attacked it, past a nearer duke, even after a save', () => {
  const castles = [
    { x: 10, y: 10, owner: 0, troops: troops(60) },
    { x: 30, y: 10, owner: 1 },
    { x: 10, y: 80, owner: 2, troops: troops(1) },
  ];
  const targetOf = (character) => {
    const game = gameOf('normal', castles, { character });
    send(game, 2, 0, troops(1));
    game.step(1);
    const restored = restoreGame(game.serialize());
    restored.step(200);
    return firstMarch(restored)?.to;
  };
  assert.deepEqual(['avenger', undefined].map(targetOf), [2, undefined]);
});

/** The level that a guarded castle reaches under siege, while a spearman is always on the road to it, or not. */
function levelReached(player, isPestered) {
  const castles = [
    { x: 10, y: 10, owner: 0, troops: troops(8) },
    { x: 140, y: 10, owner: 1, troops: troops(40) },
  ];
  const isLevel = typeof player === 'string';
  const game = gameOf(isLevel ? player : 'human', castles, { rules: 'siege', character: 'builder' });
  if (!isLevel) game.bots[0] = plannerBot(player);
  for (let left = 8; left; left--) {
    if (isPestered) send(game, 1, 0, troops(1));
    game.step(50);
  }
  return castle(game, 0).level;
}

for (const [name, player] of [
  ...['easy', 'normal', 'hard', 'master'].map((level) => [level, level]),
  ['the advisor', ADVISOR],
]) {
  test(`a token attack does not stop ${name} from building`, () => {
    const [pestered, left] = [true, false].map((isPestered) => levelReached(player, isPestered));
    assert.ok(
      left > 1 && pestered >= Math.max(2, left - 1),
      `level ${pestered}, against ${left} when left alone`,
    );
  });
}

test('the same attack does stop the first edition’s hard', () => {
  assert.equal(levelReached(FIRST_LEVELS.hard, true), 1);
});
