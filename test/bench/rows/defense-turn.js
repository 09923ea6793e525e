import assert from 'node:assert/strict';
import { playFrom } from '../../../src/engine/play.ts';
import { NUMBERS } from '../../../src/games/defense/content/numbers.ts';
import { createState } from '../../../src/games/defense/rules/create.ts';
import { defenseRules } from '../../../src/games/defense/rules/index.ts';
import { CELL, TOWERS } from '../../../src/games/defense/rules/kinds.ts';
import { cpuTime, interleave, median, ratio, restoreGame } from '../measure.js';

const TURNS = 100;
const KINDS = ['goblin', 'troll', 'dragon', 'necromancer', 'rival'];
/** Cells of each road that are crowded, and cells beyond them that keep the crowd from the castle. */
const [STRETCH, RUN] = [20, 12];

/** The game's own numbers, but that nothing dies or is raised, so that the counts hold throughout. */
function numbersWithoutDeaths() {
  const numbers = structuredClone(NUMBERS);
  for (const it of [...Object.values(numbers.enemies), ...Object.values(numbers.buildings)]) it.hp = 100_000;
  numbers.enemies.necromancer.charges = 0;
  return numbers;
}

/** The text of a save in which like roads run side by side, each with its share of enemies and towers. */
function parallelRoads(roads, enemies, towers) {
  const verge = `${'.'.repeat(STRETCH + RUN)}=`;
  const map = Array.from({ length: roads }, () => [verge, `E${'='.repeat(STRETCH + RUN)}`, verge]).flat();
  map[0] = map[0].replace('=', 'C');
  const count = enemies / roads / KINDS.length;
  const groups = [...Array(roads).keys()].flatMap((entry) =>
    KINDS.map((kind) => ({ kind, count, entry, at: 0, every: 0 })),
  );
  const waves = [{ strength: 100, groups }];
  const plan = { landscape: 'forest', map, gold: 1e6, food: 1e6, soldiers: [], quest: null, waves };
  const setup = { seed: 'horde', difficulty: 'normal', mission: 1 };
  const state = createState(setup, { ...plan, unlocked: [...TOWERS] }, numbersWithoutDeaths());
  const game = playFrom(defenseRules, state);
  for (let index = 0; index < towers; index++) {
    const place = Math.floor(index / roads);
    const x = 3 + Math.floor((place * STRETCH * roads) / towers);
    const y = 3 * (index % roads) + 2 * (place % 2);
    assert.ok(game.dispatch({ type: 'build', kind: TOWERS[place % TOWERS.length], x, y }).ok);
  }
  game.dispatch({ type: 'startWave' });
  game.step();
  state.fields[0].enemies.forEach((enemy, index) => (enemy.x += (1 + (index % STRETCH)) * CELL));
  return game.serialize();
}

/** Microseconds a turn. */
function side(roads, enemies, towers) {
  const save = parallelRoads(roads, enemies, towers);
  const watched = restoreGame(save);
  let hits = 0;
  watched.listen(({ type, kind }) => (hits += type === 'hit' && kind !== 'breath'));
  watched.step(TURNS);
  const last = watched.snapshot();
  assert.deepEqual([last.enemies.length, last.towers.length], [enemies, towers]);
  const fullRate = last.towers.reduce((sum, { kind }) => sum + TURNS / NUMBERS.towers[kind].reload, 0);
  // A thin crowd leaves a tower idle now and then.
  assert.ok(hits > (enemies / roads < 200 ? 0.75 : 0.95) * fullRate, 'The towers must keep firing.');

  return () => {
    const games = Array.from({ length: 8000 / enemies }, () => restoreGame(save));
    // The first turn after a restore works out the flows.
    games.forEach((game) => game.step());
    globalThis.gc();
    return (1000 * cpuTime(() => games.forEach((game) => game.step(TURNS)))) / TURNS / games.length;
  };
}

export default async function () {
  const sides = [side(1, 200, 20), side(10, 2000, 200), side(10, 200, 20)];
  const [few, many, sparse] = (await interleave(7, sides)).map(median);
  return [
    ratio('A turn with 2,000 enemies and 200 towers, against 200 and 20', many, few, 'µs', { most: 15 }),
    ratio('The same, with the 200 and 20 spread over the larger map', many, sparse, 'µs', { most: 15 }),
  ];
}
