import assert from 'node:assert/strict';
import { test } from 'node:test';
import { calm, fightOn, give, line, plan, refusal, rivals, seeds } from './support.js';

test('an enemy’s strength is an estimate until the battle, and the true one lies within its range', () => {
  for (const seed of seeds(30)) {
    const game = calm({ seed });
    const before = game.snapshot();
    const { war } = plan(game, { attack: 'king' });
    assert.ok(before.king.low <= war.enemyMen + war.slain && war.enemyMen + war.slain <= before.king.high);
    assert.doesNotMatch(JSON.stringify(before), /"(strength|error|random|deck)"/);
  }
  assert.equal(calm({ rivals: rivals(90) }).snapshot().rivals[0].estimate, 99);
});

test('the advisor does not see what the scouts missed', () => {
  const advice = (strength, error) =>
    calm({ king: { strength, error }, rivals: rivals(0), peasants: 400 }).suggest();
  assert.deepEqual(advice(600, -20), advice(400, 20));
  assert.equal(advice(600, -20).attack, 'king');
});

test('each round takes 2 men for 3 of the enemy, and a retreat costs only the dead', () => {
  const game = calm({ rivals: rivals(120) });
  const first = plan(game, { attack: 0 });
  const second = give(game, { type: 'fight' });
  const told = [first, second].map(({ war }) => [war.round, war.lost, war.slain]);
  assert.deepEqual(told, [
    [1, 20, 30],
    [2, 40, 60],
  ]);
  const after = give(game, { type: 'retreat' });
  assert.equal(line(after, 'peasants', 'fallen'), -40);
  for (const key of ['grain', 'land', 'kingAttitude', 'peasantAttitude'])
    assert.equal(after[key], first[key]);
});

test('beating a duke wins land, peasants and grain, and makes a vassal who no longer serves the King', () => {
  const game = calm({ rivals: rivals(90), numbers: { kingGrowth: 0, fog: 0 } });
  const before = game.snapshot();
  plan(game, { attack: 0 });
  const view = fightOn(game);
  for (const stock of ['land', 'peasants', 'grain']) assert.ok(line(view, stock, 'spoils') > 0);
  assert.equal(view.king.estimate, before.king.estimate - 27);
  assert.equal(refusal(game, { attack: 0 }), 'bad-attack');
});

test('raiders take their tribute unless they are beaten, and spare the King’s favourite', () => {
  const raided = (changes) => calm({ rivals: rivals(90), numbers: { raidChance: 100 }, ...changes });
  const [meek, bold] = [raided(), raided()];
  const { war } = plan(meek);
  assert.deepEqual([war.defending, war.round, war.tribute.land], [true, 0, 35]);
  assert.equal(give(meek, { type: 'retreat' }).land, 405);
  plan(bold);
  assert.ok(fightOn(bold).land > 440);
  assert.equal(plan(raided({ kingAttitude: 80 })).report.war, null);
});

test('rivals grow and shrink over the years', () => {
  const game = calm({ numbers: { fog: 0 } });
  const strengths = Array.from({ length: 20 }, () => plan(game).rivals[3].estimate);
  const trends = strengths.slice(1).map((strength, year) => Math.sign(strength - strengths[year]));
  assert.ok(trends.includes(1) && trends.includes(-1));
});

test('attacking the King angers him at once; the duke is then pardoned or banished', () => {
  const [humble, proud] = [calm(), calm()];
  for (const game of [humble, proud]) {
    assert.equal(plan(game, { attack: 'king' }).kingAttitude, 19);
    const { messages } = give(game, { type: 'retreat' });
    assert.ok(messages.some(({ code, level }) => code === 'disgraced' && level === 'danger'));
  }
  const { disgraced, moments } = plan(humble, { service: 18, gift: 400 });
  assert.deepEqual([disgraced, moments.at(-1).code], [false, 'pardoned']);
  for (let year = 0; year < 3; year++) plan(proud);
  assert.equal(proud.snapshot().ending, 'banished');
});

test('dethroning the King wins, even in the last year and with the last men', () => {
  const game = calm({ age: 64, king: { strength: 150, error: 0 }, rivals: rivals(0) });
  plan(game, { attack: 'king' });
  const { ending, outcome, winner } = fightOn(game);
  assert.deepEqual([ending, outcome, winner], ['crowned', 'won', 0]);
});
