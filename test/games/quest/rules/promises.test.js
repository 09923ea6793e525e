import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRandom } from '../../../../src/engine/random.ts';
import { act, duel, HEROES, KEYS, seeds } from './support.js';

/** Any position of any fight, often near someone's death or at full health. */
function position(seed) {
  const random = createRandom(seed);
  const match = { seed, hero: random.pick(HEROES), enemy: random.pick([...KEYS, 'goblin', 'dragon']) };
  const { hero, enemy } = duel(match).snapshot();
  const upTo = (most) => random.pick([most, random.int(1, 25), random.int(1, most)]);
  return {
    ...match,
    hp: upTo(hero.maxHp),
    mana: upTo(hero.maxMana),
    enemyHp: upTo(enemy.maxHp),
    calm: random.int(0, 2),
    poised: match.hero === 'assassin' && random.pick([true, false]),
    risen: match.enemy === 'skeleton' && random.pick([true, false]),
  };
}

function checkPromise(start, before, choice) {
  const game = duel(start);
  if (!choice.affordable)
    return assert.equal(game.dispatch({ type: 'act', action: choice.action }).ok, false);
  const { hero, lastRound } = act(game, choice.action);
  const { blows, result } = lastRound;
  const blow = (by, type) => blows.find((each) => each.by === by && each.type === type);
  const critical = blow('enemy', 'hit')?.twist === 'critical';
  const taken = critical ? choice.criticalTaken : choice.taken;
  const { intent } = before.enemy;

  assert.equal(blow('hero', 'hit')?.amount ?? 0, choice.damage);
  assert.equal(blows.at(-1).heroHp, Math.max(0, before.hero.hp + choice.heal - taken));
  assert.equal(blow('enemy', 'hit')?.amount ?? 0, taken);
  assert.equal(result === 'won', choice.kills);
  assert.equal(result === 'lost', choice.fatal || (choice.risky && critical));
  if (!result) assert.equal(hero.mana, before.hero.mana - choice.cost);
  if (choice.mark === 'stunned' || choice.mark === 'invisible') assert.equal(taken, 0);
  const unlessened = taken === (critical ? intent.criticalDamage : intent.damage);
  assert.equal(choice.futile, !choice.damage && !choice.heal && unlessened);
}

test('what each action promises is what the rules then do, and a futile one still plays', () => {
  const met = new Set();
  for (const start of seeds(200).map(position)) {
    const before = duel(start).snapshot();
    for (const choice of before.actions) {
      assert.doesNotThrow(() => checkPromise(start, before, choice), `${start.seed} ${choice.action}`);
      for (const name in choice) if (choice[name]) met.add(name);
    }
  }
  for (const name of ['futile', 'criticalTaken', 'kills', 'fatal', 'risky']) assert.ok(met.has(name), name);
});

test('the advisor suggests only what is on offer', () => {
  for (const start of seeds(40).map(position)) {
    const game = duel({ ...start, mana: Math.min(start.mana, 16) });
    const advised = game.suggest().action;
    const { affordable, futile } = game.snapshot().actions.find(({ action }) => action === advised);
    assert.ok(affordable && !futile, start.seed);
  }
});
