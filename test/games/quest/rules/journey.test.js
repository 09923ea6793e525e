import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, restoreGame } from '../../../../src/engine.ts';
import { act, duel, follow, give, HEROES, KEYS, refuses, seeds } from './support.js';

const PLACES = ['cemetery', 'crypt', 'forest', 'ruins'];
const quest = (options) => createGame('quest', { seed: 'journey', ...options });
const distinct = (values) => [...new Set(values)].sort();
const lastBlow = (options) => act(duel({ enemy: 'goblin', enemyHp: 1, ...options }), 'light');

test('a quest starts in any of the four places, facing any of the three monsters', () => {
  const views = seeds(60).map((seed) => quest({ seed }).snapshot());
  assert.deepEqual(distinct(views.map(({ location }) => location)), PLACES);
  assert.deepEqual(distinct(views.map(({ enemy }) => enemy.kind)), KEYS);
  assert.deepEqual(distinct(views.map(({ phase, hero }) => `${phase} ${hero.kind}`)), ['exploring knight']);
});

test('without a hero, the quest waits for the choice', () => {
  const game = quest({ hero: null });
  refuses(game, { type: 'fight' }, 'awaiting-hero');
  refuses(game, { type: 'choose', hero: 'constructor' }, 'unknown-hero');
  const view = give(game, { type: 'choose', hero: 'wizard' });
  assert.deepEqual({ ...view, turn: 0 }, quest({ hero: 'wizard' }).snapshot());
  refuses(game, { type: 'choose', hero: 'knight' }, 'hero-chosen');
});

test('a bad option is named', () => {
  assert.throws(() => quest({ hero: 'bard' }), /"hero"/);
  assert.throws(() => quest({ difficulty: 'classic' }), /"difficulty"/);
});

test('moving leads to a different place, or the one named, and a new enemy', () => {
  const game = quest();
  const views = [game.snapshot(), ...seeds(40).map(() => give(game, { type: 'move' }))];
  assert.ok(views.slice(1).every(({ location }, index) => location !== views[index].location));
  assert.deepEqual(distinct(views.map(({ enemy }) => enemy.kind)), KEYS);
  const to = PLACES.find((place) => place !== views.at(-1).location);
  assert.equal(give(game, { type: 'move', to }).location, to);
  refuses(game, { type: 'move', to }, 'already-there');
  refuses(game, { type: 'move', to: 'castle' }, 'unknown-place');
});

test('a malformed command, or one in the wrong phase, is refused and changes nothing', () => {
  const game = quest();
  refuses(game, { type: 'act', action: 'light' }, 'not-in-combat');
  for (const type of ['toString', ['fight'], undefined]) refuses(game, { type }, 'unknown-command');
  give(game, { type: 'fight' });
  for (const type of ['fight', 'move', 'castle']) refuses(game, { type }, 'in-combat');
  for (const action of ['flee', 1, undefined]) refuses(game, { type: 'act', action }, 'unknown-action');
});

test('the Castle opens only to all three keys', () => {
  const game = quest({ difficulty: 'easy' });
  follow(game, ({ keys }) => keys.length === 2);
  refuses(game, { type: 'castle' }, 'missing-keys');
  follow(game, ({ castleOpen }) => castleOpen);
  const { phase, location, enemy, keys } = give(game, { type: 'castle' });
  assert.deepEqual([phase, location, enemy.kind, keys.sort()], ['combat', 'castle', 'dragon', KEYS]);
});

test('a win restores all health and mana, and brings a new enemy', () => {
  const { phase, hero, enemy } = lastBlow({ hp: 1, mana: 0 });
  assert.deepEqual(
    [phase, hero.hp, hero.mana, enemy.hp],
    ['exploring', hero.maxHp, hero.maxMana, enemy.maxHp],
  );
});

test("20% of wins drop that kind's key, and none drops it twice", () => {
  const dropped = seeds(2000).flatMap((seed) => lastBlow({ seed }).keys);
  assert.ok(Math.abs(dropped.length / 2000 - 0.2) < 0.025, `${dropped.length}`);
  assert.deepEqual(distinct(dropped), ['goblin']);
  for (const seed of seeds(50)) assert.deepEqual(lastBlow({ seed, keys: ['goblin'] }).keys, ['goblin']);
});

test('no reload, detour or change of hero alters which win drops a key', () => {
  const winsNeeded = (game) => follow(game, ({ castleOpen }) => castleOpen).totals.wins;
  const wanderer = quest({ hero: 'wizard' });
  for (let moves = 0; moves < 5; moves++) give(wanderer, { type: 'move' });
  follow(wanderer, ({ round }) => round === 2);
  assert.deepEqual(winsNeeded(restoreGame(wanderer.serialize())), winsNeeded(quest()));
});

test('time does not move a quest, advice changes nothing, and a snapshot hides the random generator', () => {
  const game = quest();
  const view = give(game, { type: 'fight' });
  const before = game.serialize();
  game.step(5);
  game.suggest();
  game.snapshot().numbers.costs.heavy = 0;
  assert.equal(game.serialize(), before);
  assert.doesNotMatch(JSON.stringify(view), /random|seed/);
});

test('the advisor answers a position the same way whatever the random generator holds', () => {
  for (const hero of HEROES) {
    const advice = seeds(3).map((seed) => duel({ seed, hero, enemy: 'dragon', calm: 0 }).suggest().action);
    assert.equal(distinct(advice).length, 1);
  }
});

test('the advisor defends when nothing else saves the hero', () => {
  assert.equal(duel({ enemy: 'goblin', calm: 0, hp: 60, mana: 7, enemyHp: 50 }).suggest().action, 'defend');
});

test('events tell of each fight, round and key', () => {
  const game = quest();
  const heard = [];
  game.listen((event) => heard.push(event));
  const { keys, totals, record, lastRound } = follow(game);
  const of = (type) => heard.filter((event) => event.type === type);
  assert.deepEqual(
    of('key').map(({ key }) => key),
    keys,
  );
  assert.deepEqual([of('round').length, of('fight').length], [totals.rounds, record.at(-1).number]);
  assert.deepEqual(heard.at(-1).round, lastRound);
});
