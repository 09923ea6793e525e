import assert from 'node:assert/strict';
import { playFrom } from '../../../../src/engine/play.ts';
import { createState } from '../../../../src/games/defense/rules/create.ts';
import * as kinds from '../../../../src/games/defense/rules/kinds.ts';
import { NO_PROGRESS } from '../../../../src/games/defense/rules/progress.ts';
import { defenseRules } from '../../../../src/games/defense/rules/index.ts';

const { BUILDINGS, ENEMIES, HEROES, POWERS, SOLDIERS, TOWERS, tabulate } = kinds;

const arms = { damage: 100, range: 2000, reload: 20, flight: 2, radius: 0, air: true };
const mixedBattle = { ...arms, range: 600, flight: 0, air: false };
const TRAITS = 'armour resist shield regen charges period lasts count radius force'.split(' ');
const breed = { hp: 1000, pace: 50, damage: 10, reload: 20, reach: 700, bounty: 10, harm: 1 };

function merge(base, changes = {}) {
  for (const [key, value] of Object.entries(changes)) {
    if (typeof value === 'object' && !Array.isArray(value)) merge(base[key], value);
    else base[key] = value;
  }
  return base;
}

/** Round numbers of the tests' own, which tuning the game leaves alone. No enemy has a trait until given it. */
export const plainNumbers = (changes) =>
  merge(
    merge(
      {
        castle: 100,
        buildings: tabulate(BUILDINGS, () => ({ gold: 100, food: 10, hp: 100 })),
        towers: tabulate(TOWERS, () => ({ ...arms })),
        effects: {
          slow: 50,
          slowLasts: 30,
          burn: 10,
          burnLasts: 30,
          poison: 10,
          poisonLasts: 30,
          leaps: 2,
          fade: 50,
        },
        lines: tabulate([...kinds.TOWER_LINES, 'level'], () => ({ gain: 100, costs: [50, 200] })),
        watch: { range: 1000, gain: 25 },
        yields: { farm: 20, mine: 30 },
        wage: { gold: 5, food: 1 },
        refund: 50,
        repair: 60,
        fighters: tabulate([...SOLDIERS, ...HEROES], (kind) => ({
          ...{ gold: 50, food: 20, hp: 100, armour: 0, pace: 100 },
          ...(['swordsman', 'knight', 'paladin'].includes(kind) ? mixedBattle : arms),
        })),
        armyLimit: 3,
        leash: 1500,
        weapons: { gain: 50, costs: [200] },
        heroes: { gain: 50, levels: [20, 1000], sight: 3000, rebirth: 100 },
        powers: tabulate(POWERS, () => ({ period: 200, radius: 1500, lasts: 20, force: 20 })),
        enemies: tabulate(ENEMIES, () => ({ ...breed, ...tabulate(TRAITS, () => 0) })),
        offRoad: 300,
        patience: 1000,
        grace: 10_000,
        difficulties: {
          easy: { strength: 50, gold: 200 },
          normal: { strength: 100, gold: 100 },
          hard: { strength: 200, gold: 100 },
        },
        endless: { strength: 100, count: 100 },
        allies: { strength: 0, count: 0, income: 0 },
        duel: { mercy: 0, strength: 0, at: 10, lasts: 20 },
        raiders: tabulate(kinds.RAIDERS, () => ({ gold: 30, income: 2, from: 1, most: 10 })),
      },
      {
        towers: {
          catapult: { flight: 10, radius: 900, air: false },
          cannon: { radius: 900, air: false },
          lightning: { radius: 1500 },
        },
      },
    ),
    changes,
  );

/** A straight road along row 2, with room on both sides. */
export const MEADOW = ['f.f.....o.o#', '............', 'E==========C', '............', '~...........'];
/** The same road, with no way round. */
export const PASS = ['############', '#.#.#.#.#.##', 'E==========C', '############'];

export const wave = (kind, count = 1, every = 1) => ({
  strength: 100,
  groups: [{ kind, count, entry: 0, at: 0, every }],
});

/** The first state of a small mission. `numbers` are changes to the plain ones. */
export function firstState({
  numbers,
  mission = 1,
  difficulty = 'normal',
  progress,
  seed = 'test',
  players,
  duel,
  ...plan
} = {}) {
  return createState(
    { seed, difficulty, mission, players, duel, progress: { ...NO_PROGRESS, ...progress } },
    {
      landscape: 'forest',
      map: MEADOW,
      gold: 5000,
      food: 1000,
      soldiers: [],
      unlocked: [...BUILDINGS, ...SOLDIERS, ...HEROES, ...POWERS],
      quest: null,
      waves: [wave('goblin'), wave('goblin')],
      ...plan,
    },
    plainNumbers(numbers),
  );
}

/** A game with a test's conveniences. `edit` changes the first state. */
export function setUpGame({ edit, ...options } = {}) {
  const state = firstState(options);
  edit?.(state);
  const game = playFrom(defenseRules, state);
  const events = [];
  game.listen((event) => events.push(event));
  const scene = {
    game,
    get now() {
      return game.snapshot();
    },
    get foe() {
      return game.snapshot().enemies[0];
    },
    heard: (type) => events.filter((event) => event.type === type),
    order(type, fields) {
      assert.deepEqual(game.dispatch({ type, ...fields }), { ok: true });
      return scene;
    },
    /** Returns the building's id. */
    build(kind, x, y) {
      scene.order('build', { kind, x, y });
      return scene.at(x, y).id;
    },
    at: (x, y) => [...scene.now.towers, ...scene.now.buildings].find((it) => it.x === x && it.y === y),
    start: () => scene.order('startWave'),
    step(turns) {
      game.step(turns);
      return scene;
    },
    until(holds) {
      for (let left = 5000; !holds(scene.now); left--) {
        assert.ok(left && !game.over && scene.now.phase === 'battle', `It never came to ${holds}`);
        game.step();
      }
      return scene;
    },
    hears: (type, times = 1) => scene.until(() => scene.heard(type).length >= times),
    /** Plays the next wave, or the rest of this one. */
    fight() {
      if (scene.now.phase === 'building') scene.start();
      return scene.until(({ phase, status }) => phase === 'building' || status === 'over');
    },
  };
  return scene;
}

export const lost = ({ hp, maxHp }) => maxHp - hp;
export const stateOf = (game) => JSON.parse(game.serialize()).state;
