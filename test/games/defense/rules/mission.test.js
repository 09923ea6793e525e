import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TECHNOLOGY, TECHS } from '../../../../src/games/defense/content/technology.ts';
import { statsOf } from '../../../../src/games/defense/rules/preview.ts';
import { Front } from '../../../../src/games/defense/rules/front.ts';
import { waveOf } from '../../../../src/games/defense/rules/waves.ts';
import { firstState, lost, PASS, setUpGame, wave } from './support.js';

const FRAIL = { enemies: { goblin: { hp: 20 } } };
const end = ({ now: { status, outcome, ending, winner } }) => [status, outcome, ending, winner];

test('a building phase previews the wave, and waiting in it changes nothing', () => {
  const scene = setUpGame({ waves: [wave('troll', 3, 10)] });
  scene.build('mine', 8, 0);
  const before = scene.game.serialize();
  assert.equal(scene.step(500).game.serialize(), before);
  assert.deepEqual(scene.now.nextWave, {
    enemies: [{ kind: 'troll', count: 3 }],
    entries: [{ x: 0, y: 2 }],
    walkers: [{ x: 0, y: 2 }],
    fliers: [],
  });
  const { coming, enemies, nextWave } = scene.start().step(11).now;
  assert.deepEqual([coming, enemies.length, nextWave], [1, 2, null]);
});

test('the preview tells an entry that is flown through from one that is walked through', () => {
  const { walkers, fliers } = setUpGame({ waves: [wave('dragon', 1, 10)] }).now.nextWave;
  assert.deepEqual([walkers, fliers], [[], [{ x: 0, y: 2 }]]);
});

test('a beaten wave pays bounties, the wage, and each farm and mine by its level', () => {
  const scene = setUpGame({ numbers: FRAIL });
  scene.build('archery', 4, 1);
  scene.build('farm', 0, 0);
  scene.order('upgrade', { id: scene.build('mine', 8, 0), line: 'level' });
  const { gold, food, income } = scene.now;
  assert.deepEqual(income, { gold: 65, food: 21 });
  assert.deepEqual([scene.fight().now.gold - gold, scene.now.food - food], [75, 21]);
  assert.deepEqual(scene.now.history, [{ wave: 1, slain: 1, castle: 100, earned: 75 }]);
});

test('beating the last wave wins', () => {
  const scene = setUpGame().fight();
  assert.deepEqual(end(scene), ['playing', null, null, null]);
  assert.deepEqual(end(scene.fight()), ['over', 'won', 'victory', 0]);
});

test('the mission is lost when the castle falls, even to the very last enemy', () => {
  const scene = setUpGame({
    waves: [wave('goblin')],
    numbers: { enemies: { goblin: { harm: 150 } } },
  }).fight();
  assert.deepEqual([end(scene), scene.now.castle.hp], [['over', 'lost', 'castle-fell', null], 0]);
});

test('the mission is lost when no soldier, hero or tower is left while enemies remain', () => {
  const scene = setUpGame({
    soldiers: ['swordsman'],
    numbers: { grace: 10, enemies: { goblin: { damage: 100 } } },
  });
  scene.build('wall', 1, 1);
  assert.deepEqual([end(scene.fight()), scene.now.castle.hp], [['over', 'lost', 'army-lost', null], 100]);
});

test('the army is not lost by replacing the only tower, nor before an enemy has come in', () => {
  const late = { strength: 100, groups: [{ kind: 'goblin', count: 1, entry: 0, at: 50, every: 1 }] };
  const scene = setUpGame({ waves: [late], numbers: { grace: 10, ...FRAIL } })
    .start()
    .step(50);
  const id = scene.build('archery', 9, 1);
  scene.step(20).order('sell', { id }).step(10).build('magic', 9, 1);
  assert.equal(scene.fight().now.ending, 'victory');
});

test('a fight that neither side can win ends once `numbers.patience` turns have passed', () => {
  const numbers = {
    patience: 500,
    enemies: { troll: { regen: 999 } },
    fighters: { knight: { armour: 100 } },
  };
  const scene = setUpGame({ map: PASS, soldiers: ['knight'], waves: [wave('troll')], numbers });
  assert.ok(scene.start().step(500).foe.fighting);
  assert.equal(scene.fight().now.castle.hp, 99);
});

test('difficulty sets the strength of enemies and the first purse', () => {
  const of = (difficulty) => setUpGame({ difficulty }).start().step(1);
  const seen = ['easy', 'normal', 'hard'].map(of).map(({ now, foe }) => [now.gold, foe.maxHp]);
  assert.deepEqual(seen, [
    [10_000, 500],
    [5000, 1000],
    [5000, 2000],
  ]);
});

test('endless repeats its waves, stronger and more, for a score', () => {
  const scene = setUpGame({ mission: 'endless', waves: [wave('goblin')] });
  const laps = [1, 2, 3].map(() => {
    const { enemies } = scene.start().step(9).now;
    return [enemies.length, enemies[0].maxHp, scene.fight().now.score];
  });
  assert.deepEqual(laps, [
    [1, 1000, 20],
    [2, 2000, 60],
    [3, 4000, 120],
  ]);
  assert.deepEqual([scene.now.waves, scene.now.status], [null, 'playing']);
});

test("endless's crowds and strength stay within bounds, however far it goes", () => {
  const { strength, groups } = waveOf(new Front({ ...firstState({ mission: 'endless' }), wave: 1e9 }, 0));
  assert.deepEqual([strength, groups[0].count], [1e8, 9]);
});

const tower = (scene, x = 4) => scene.build('archery', x, 1);
const hero = (scene) => scene.order('summon', { hero: 'ranger' });
const rain = (scene) => hero(scene).start().order('cast', { power: 'arrows', x: 0, y: 2 });
const recruit = (kind) => (scene) => scene.order('recruit', { kind }).order('rally', { x: 1, y: 2 });

/** By kind: the goal, a way to meet it, and a way not to. */
const QUESTS = {
  unscathed: [2, tower, () => {}],
  farms: [1, (scene) => scene.build('farm', 0, 0), (scene) => scene.build('mine', 8, 0)],
  mines: [1, (scene) => scene.build('mine', 8, 0), (scene) => scene.build('farm', 0, 0)],
  walls: [1, (scene) => scene.build('wall', 4, 1), tower],
  noLosses: [2, tower, recruit('archer')],
  powerKills: [1, rain, hero],
  soldierKills: [2, recruit('knight'), tower],
  fewTowers: [1, tower, (scene) => [tower(scene), tower(scene, 5)]],
  hoard: [5010, () => {}, tower],
};

for (const [kind, [goal, meet, miss]] of Object.entries(QUESTS)) {
  test(`the side quest "${kind}" pays once, before the last wave, and only if it is met`, () => {
    const play = (act, gold) => {
      const numbers = { enemies: { goblin: { hp: 20, damage: 100, reach: kind === 'noLosses' ? 1500 : 0 } } };
      numbers.fighters = { knight: { hp: 999 } };
      const quest = { kind, goal, reward: { gold, food: 0 } };
      const scene = setUpGame({ numbers, quest, waves: Array(3).fill(wave('goblin')) });
      act(scene);
      const early = scene.fight().fight().now.quest.state;
      return { early, ...scene.fight().now, told: scene.heard('quest').map(({ met }) => met) };
    };
    const [met, missed] = [play(meet, 77), play(miss, 77)];
    assert.deepEqual([met.early, met.told, met.gold - play(meet, 0).gold], ['met', [true], 77]);
    assert.deepEqual([missed.quest.state, missed.told, missed.gold], ['failed', [false], play(miss, 0).gold]);
  });
}

test('a cap on towers that spares no wave is met only by the victory, and is broken in the last wave too', () => {
  const beforeLastWave = () => {
    const quest = { kind: 'fewTowers', goal: 1, spared: 0, reward: { gold: 0, food: 0 } };
    const scene = setUpGame({ numbers: { enemies: { goblin: { hp: 20 } } }, quest });
    tower(scene);
    assert.equal(scene.fight().now.quest.state, 'open');
    return scene;
  };
  assert.equal(beforeLastWave().fight().now.quest.state, 'met');
  const scene = beforeLastWave().start();
  tower(scene, 5);
  assert.equal(scene.fight().now.quest.state, 'failed');
});

test('technology raises what it names, and unlocks what it brings', () => {
  const scene = setUpGame({ progress: { tech: TECHS }, unlocked: ['ranger', 'arrows'] });
  const all = Object.values(TECHNOLOGY);
  const gain = (name) => all.reduce((sum, { bonus }) => sum + (bonus?.[name] ?? 0), 0);
  const more = (base, name) => Math.round((base * (100 + gain(name))) / 100);
  const { now } = scene;
  assert.equal(statsOf(now, 'wall').hp, more(100, 'wallHp'));
  assert.equal(now.castle.maxHp, more(100, 'castleHp'));
  assert.equal(statsOf(now, 'magic').damage, more(100, 'towerDamage'));
  assert.equal(statsOf(now, 'knight').hp, more(100, 'soldierHp'));
  assert.equal(statsOf(now, 'mine').gold, more(30, 'income'));
  assert.equal(lost(rain(scene).step(1).foe), more(20, 'powerDamage'));
  assert.equal(scene.now.powers.at(-1).cooldown, 199 - 2 * gain('cooldown'));
  assert.ok(now.unlocked.includes('phoenix') && now.unlocked.includes('firestorm'));
  assert.ok(Object.values(now.bonus).every(Boolean));
});
