import assert from 'node:assert/strict';
import { test } from 'node:test';
import { numbersFor } from '../../../../src/games/quest/rules/numbers.ts';
import { act, duel, HEROES, KEYS, refuses, seeds } from './support.js';

const { heroes, enemies } = numbersFor('normal');
const { knight, assassin, wizard } = heroes;
const { skeleton } = enemies;
const wounds = ({ hp, maxHp }) => maxHp - hp;

test('the knight has the most damage, the assassin the most mana and the wizard the most health', () => {
  for (const difficulty of ['easy', 'normal', 'hard']) {
    const { heroes } = numbersFor(difficulty);
    const leads = (kind, field) =>
      HEROES.every((hero) => hero === kind || heroes[hero][field] < heroes[kind][field]);
    assert.ok(leads('knight', 'light') && leads('knight', 'heavy'));
    assert.ok(leads('assassin', 'maxMana') && leads('wizard', 'maxHp'));
  }
});

test('the actions cost 0, 8, 6, 10 and 15 mana, and are refused with one point less', () => {
  for (const [action, cost] of Object.entries({ light: 0, heavy: 8, defend: 6, heal: 10, special: 15 })) {
    assert.equal(act(duel({ mana: cost }), action).hero.mana, 0);
    if (cost) refuses(duel({ mana: cost - 1 }), { type: 'act', action }, 'not-enough-mana');
  }
});

test("an attack deals the hero's damage, and the enemy answers in the same command", () => {
  for (const action of ['light', 'heavy']) {
    const { hero, enemy } = act(duel(), action);
    assert.deepEqual([wounds(enemy), wounds(hero)], [knight[action], skeleton.light]);
  }
});

test('Defend halves the next attack only', () => {
  const game = duel({ calm: 0 });
  const { hero } = act(game, 'defend');
  assert.deepEqual([wounds(hero), hero.marks], [skeleton.heavy / 2, ['defending']]);
  const later = act(game, 'light').hero;
  assert.deepEqual([hero.hp - later.hp, later.marks], [skeleton.light, []]);
});

test('Defend counters a heavy blow, but neither a light one nor the breath', () => {
  for (const hero of HEROES) {
    const dealt = (options) => wounds(act(duel({ hero, ...options }), 'defend').enemy);
    assert.ok(heroes[hero].counter > 0);
    assert.deepEqual(
      [dealt({ calm: 0 }), dealt({ calm: 1 }), dealt({ calm: 0, enemy: 'dragon' })],
      [heroes[hero].counter, 0, 0],
    );
  }
});

test('a counter is a hit like any other: it lands first, and Invisibility doubles it', () => {
  const kill = act(duel({ enemy: 'goblin', calm: 0, hp: 1, enemyHp: knight.counter }), 'defend');
  assert.equal(kill.lastRound.result, 'won');
  const { hero, enemy } = act(duel({ hero: 'assassin', calm: 0, poised: true }), 'defend');
  assert.deepEqual([wounds(enemy), hero.marks], [2 * assassin.counter, ['defending']]);
});

test('Heal restores part of the health, never beyond the most', () => {
  assert.equal(act(duel({ hp: 20 }), 'heal').hero.hp, 20 + knight.heal - skeleton.light);
  assert.equal(wounds(act(duel({ hp: knight.maxHp - 1 }), 'heal').hero), skeleton.light);
});

test('Shield Bash deals heavy damage and costs the enemy one turn', () => {
  const game = duel({ calm: 0 });
  const { hero, enemy } = act(game, 'special');
  assert.ok(wounds(enemy) >= knight.heavy);
  assert.deepEqual([wounds(hero), enemy.marks], [0, ['stunned']]);
  assert.equal(wounds(act(game, 'light').hero), skeleton.light);
});

test('Invisibility dodges one attack and doubles one hit, however late that comes', () => {
  const game = duel({ hero: 'assassin', enemy: 'goblin' });
  const { hero } = act(game, 'special');
  assert.deepEqual([wounds(hero), hero.marks], [0, ['invisible', 'poised']]);
  assert.ok(wounds(act(game, 'defend').hero) > 0);
  assert.equal(wounds(act(game, 'heavy').enemy), 2 * assassin.heavy);
  assert.equal(wounds(act(game, 'light').enemy), 2 * assassin.heavy + assassin.light);
});

test('the Devastating Spell damages the enemy and heals the wizard', () => {
  const { hero, enemy } = act(duel({ hero: 'wizard', hp: 50 }), 'special');
  assert.deepEqual(
    [wounds(enemy), hero.hp],
    [wizard.specialDamage, 50 + wizard.specialHeal - skeleton.light],
  );
});

test("30% of a goblin's light attacks are critical, and none of its heavy blows", () => {
  const taken = (calm, count) =>
    seeds(count).map((seed) => wounds(act(duel({ seed, enemy: 'goblin', calm }), 'light').hero));
  const share = taken(1, 2000).filter((damage) => damage === 2 * enemies.goblin.light).length / 2000;
  assert.ok(Math.abs(share - 0.3) < 0.03, `${share}`);
  assert.deepEqual([...new Set(taken(0, 50))], [enemies.goblin.heavy]);
});

test('a skeleton rises once, with half its health', () => {
  const { enemy } = act(duel({ enemyHp: 1 }), 'light');
  assert.deepEqual([enemy.hp, enemy.marks], [skeleton.maxHp / 2, ['risen']]);
  assert.equal(act(duel({ enemyHp: 1, risen: true }), 'light').lastRound.result, 'won');
});

test('a vampire heals 30% of the damage that it deals, never beyond its most', () => {
  const bite = (action, enemyHp) => act(duel({ enemy: 'vampire', calm: 0, enemyHp }), action).enemy;
  assert.equal(bite('heal', 10).hp, 10 + 0.3 * enemies.vampire.heavy);
  assert.equal(bite('defend', 50).hp, 50 - knight.counter + Math.floor(0.15 * enemies.vampire.heavy));
  assert.equal(wounds(bite('heal', enemies.vampire.maxHp - 1)), 0);
});

test('the Dragon has 180 health and deals 45; its breath deals 90 through Defend, but misses the invisible', () => {
  const taken = (calm, action) => wounds(act(duel({ hero: 'assassin', enemy: 'dragon', calm }), action).hero);
  assert.equal(duel({ enemy: 'dragon' }).snapshot().enemy.hp, 180);
  assert.deepEqual([taken(1, 'light'), taken(1, 'defend')], [45, 22]);
  assert.deepEqual([taken(0, 'light'), taken(0, 'defend'), taken(0, 'special')], [90, 90, 0]);
});

test("no health is game over, and the Dragon's death is victory", () => {
  const lost = act(duel({ hp: 1 }), 'light');
  assert.deepEqual([lost.status, lost.outcome, lost.winner, lost.hero.hp], ['over', 'lost', null, 0]);
  const game = duel({ enemy: 'dragon', hp: 1, enemyHp: 1 });
  const won = act(game, 'light');
  assert.deepEqual([won.status, won.outcome, won.winner], ['over', 'won', 0]);
  refuses(game, { type: 'act', action: 'light' }, 'game-over');
});

test('the announced move and each preview come true', () => {
  for (const hero of HEROES)
    for (const enemy of [...KEYS, 'dragon'])
      for (const calm of [0, 1]) {
        const start = () => duel({ hero, enemy, calm, hp: 100 });
        const view = start().snapshot();
        for (const { action, damage, heal, taken } of view.actions) {
          const { blows } = act(start(), action).lastRound;
          const find = (by, type) => blows.find((blow) => blow.by === by && blow.type === type);
          const answer = find('enemy', 'hit');
          assert.equal(find('hero', 'hit')?.amount ?? 0, damage);
          assert.equal(find('hero', 'heal')?.amount ?? 0, heal);
          assert.equal(answer?.amount ?? 0, answer?.twist === 'critical' ? 2 * taken : taken);
          if (answer) assert.equal(answer.move, view.enemy.intent.move);
        }
        const { damage, defended } = view.enemy.intent;
        assert.deepEqual([view.actions[0].taken, view.actions[2].taken], [damage, defended]);
      }
});
