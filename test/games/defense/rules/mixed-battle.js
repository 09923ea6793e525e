import fc from 'fast-check';
import * as kinds from '../../../../src/games/defense/rules/kinds.ts';
import { setUpGame } from './support.js';

const { BUILDINGS, ENEMIES, HEROES, POWERS, SOLDIERS, TOWER_LINES, TOWERS, tabulate } = kinds;

/** A game with some of everything in it: every tower against every enemy, each with all its tricks. */
export function mixedBattle() {
  const traits = { hp: 700, regen: 3, charges: 3, period: 40, lasts: 20, count: 2, radius: 1500, force: 20 };
  const groups = ENEMIES.map((kind, index) => ({ kind, count: 2, entry: 0, at: 3 * index, every: 25 }));
  const scene = setUpGame({
    soldiers: ['swordsman', 'archer'],
    quest: { kind: 'soldierKills', goal: 3, reward: { gold: 50, food: 5 } },
    waves: Array(3).fill({ strength: 100, groups }),
    numbers: { enemies: tabulate(ENEMIES, () => traits), armyLimit: 8, patience: 300 },
  });
  TOWERS.forEach((kind, index) => scene.build(kind, 2 + index, index % 2 ? 1 : 3));
  scene.order('upgrade', { id: scene.build('wall', 8, 2), line: 'level' });
  scene.order('sell', { id: scene.build('farm', 0, 0) });
  return scene.order('summon', { hero: 'paladin' }).order('arm', { kind: 'archer' });
}

const of = (values) => fc.constantFrom(...values);
const order = (types, fields) => fc.record({ type: of(types), ...fields }, { noNullPrototype: true });
const cell = { x: fc.nat(11), y: fc.nat(4) };
const id = fc.nat(16);

/** Orders, of which many are refused, and numbers of turns to wait. */
export const moves = fc.array(
  fc.oneof(
    order(['build'], { kind: of(BUILDINGS), ...cell }),
    order(['build'], { kind: of(['wall', 'gate']), ...cell }),
    order(['upgrade', 'repair', 'sell'], { id, line: of([...TOWER_LINES, 'level']) }),
    order(['recruit', 'arm', 'summon'], { kind: of(SOLDIERS), hero: of(HEROES) }),
    order(['rally', 'cast'], { power: of(POWERS), ...cell }),
    order(['undo', 'startWave']),
    fc.nat(90),
  ),
  { minLength: 40, maxLength: 70 },
);

export const play = (game, move) => (move.type ? game.dispatch(move) : game.step(move));
