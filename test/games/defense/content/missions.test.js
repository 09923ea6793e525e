import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../../../src/engine.ts';
import { waves } from '../../../../src/games/defense/content/mission.ts';
import { ENDLESS, MISSIONS } from '../../../../src/games/defense/content/missions.ts';
import { NUMBERS } from '../../../../src/games/defense/content/numbers.ts';
import { TECHNOLOGY } from '../../../../src/games/defense/content/technology.ts';
import { invasion } from '../../../../src/games/defense/rules/flow.ts';
import { cellsOf, indexOf } from '../../../../src/games/defense/rules/ground.ts';
import * as kinds from '../../../../src/games/defense/rules/kinds.ts';

const { BOSSES, BUILDINGS, ENEMIES, GROUND, HEROES, LANDSCAPES, POWERS, SOLDIERS } = kinds;
const onEdge = ({ x, y }) => x === 0 || x === 16 || y === 0 || y === 10;
const groupsOf = (mission) => mission.waves.flatMap(({ groups }) => groups);

for (const [name, mission] of [...MISSIONS.map((it, index) => [index + 1, it]), ['endless', ENDLESS]]) {
  const { map } = mission;
  const entries = cellsOf(map, GROUND.entry);

  test(`map ${name} is 17 by 11, with one castle inland, soil and ore, and entries that reach the castle`, () => {
    assert.match(`${map.join('\n')}\n`, /^([.=fo#~EC]{17}\n){11}$/);
    assert.deepEqual(cellsOf(map, GROUND.castle).map(onEdge), [false]);
    assert.ok(cellsOf(map, GROUND.soil).length >= 2 && cellsOf(map, GROUND.ore).length >= 2);
    const { cost } = invasion({ map, numbers: NUMBERS }, []);
    for (const entry of entries) assert.ok(onEdge(entry) && cost[indexOf(map, entry)] < Infinity);
  });

  test(`the waves of mission ${name} bring known enemies, by every entry and by no other`, () => {
    const groups = groupsOf(mission);
    for (const { kind, count, at, every } of groups) {
      assert.ok(ENEMIES.includes(kind), kind);
      assert.ok([count - 1, at, every - 1].every((value) => Number.isInteger(value) && value >= 0));
    }
    assert.deepEqual(new Set(groups.map(({ entry }) => entry)), new Set(entries.keys()));
  });
}

test('a row of a wave table gives its strength, and spreads each group over its seconds', () => {
  assert.deepEqual(waves(' 80% | 5 goblin A 2-10 | 1 ogre C 15'), [
    {
      strength: 80,
      groups: [
        { kind: 'goblin', count: 5, entry: 0, at: 40, every: 40 },
        { kind: 'ogre', count: 1, entry: 2, at: 300, every: 1 },
      ],
    },
  ]);
});

test('each landscape has three missions, and a boss ends the third', () => {
  const bosses = (wave) => wave.groups.map(({ kind }) => kind).filter((kind) => BOSSES.includes(kind));
  assert.deepEqual(
    MISSIONS.map(({ landscape, waves }) => [landscape, ...bosses(waves.at(-1))]),
    LANDSCAPES.flatMap((landscape, index) => [[landscape], [landscape], [landscape, BOSSES[index]]]),
  );
});

test('no two missions have the same kind of side quest', () => {
  assert.equal(new Set(MISSIONS.map(({ quest }) => quest.kind)).size, 9);
});

test('no side quest is met by what a mission begins with, and none outlasts its waves', () => {
  for (const [index, { waves }] of MISSIONS.entries()) {
    for (const difficulty of kinds.DIFFICULTIES) {
      const { quest } = createGame('defense', { mission: index + 1, difficulty }).snapshot();
      assert.ok(quest.count < quest.goal, `${index + 1} ${difficulty}`);
      if (quest.kind === 'fewTowers') assert.equal(quest.spared, 0);
      if (['unscathed', 'noLosses'].includes(quest.kind)) assert.ok(quest.goal <= waves.length);
    }
  }
});

test('missions and technology between them unlock everything', () => {
  const learnt = Object.values(TECHNOLOGY).flatMap(({ unlocks = [] }) => unlocks);
  assert.deepEqual(
    new Set([...MISSIONS.at(-1).unlocked, ...learnt]),
    new Set([...BUILDINGS, ...SOLDIERS, ...HEROES, ...POWERS]),
  );
});
