import type { Cell, DefenseCommand } from '../rules/commands.ts';
import { distance, middle, minBy, sameCell } from '../rules/ground.ts';
import { GROUND, type SoldierKind, type TowerKind } from '../rules/kinds.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import { investment } from './economy.ts';
import { countOf, isLegal, plots } from './queries.ts';
import { chooseRally } from './tactics.ts';

// Two naive players for `simulate`, whom hard must beat. Neither builds a wall or uses a power.

const ROTATION: TowerKind[] = ['magic', 'catapult', 'archery'];
/** Towers that stand before the first recruit, and before the first upgrade. */
const TOWERS_BEFORE = { recruits: 3, upgrades: 8 };
/** The army that is wanted for the first wave. It grows by one with each wave. */
const FIRST_ARMY = 4;

/** The next tower of the rotation, where it covers most of the enemy's way. One that lacks food is passed over. */
function nextTower(view: DefenseSnapshot): DefenseCommand | undefined {
  const { towers, unlocked, numbers, routes, food } = view;
  const last = ROTATION.findIndex((kind) => kind === towers.at(-1)?.kind);
  const kind = [...ROTATION.slice(last + 1), ...ROTATION].find(
    (each) => unlocked.includes(each) && numbers.buildings[each].food <= food,
  );
  if (!kind || numbers.buildings[kind].gold > view.gold) return;
  const steps = routes.flat();
  const covered = (cell: Cell) =>
    countOf(steps, (step) => distance(middle(step), middle(cell)) <= numbers.towers[kind].range);
  const cell = minBy(plots(view, GROUND.open), (plot) => -covered(plot));
  return cell && { type: 'build', kind, ...cell };
}

/** Fighters and archers by turns. */
function recruits({ towers, soldiers, wave }: DefenseSnapshot): DefenseCommand[] {
  if (towers.length < TOWERS_BEFORE.recruits || soldiers.length >= FIRST_ARMY + wave) return [];
  const kinds: SoldierKind[] = soldiers.length % 2 ? ['archer'] : ['knight', 'swordsman'];
  return kinds.map((kind) => ({ type: 'recruit', kind }));
}

/** Damage and speed, the lowest levels first. */
function upgrades({ towers }: DefenseSnapshot): DefenseCommand[] {
  if (towers.length < TOWERS_BEFORE.upgrades) return [];
  return (['damage', 'speed'] as const)
    .flatMap((line) => towers.map(({ id, levels }) => ({ id, line, level: levels[line]! })))
    .sort((a, b) => a.level - b.level)
    .map(({ id, line }) => ({ type: 'upgrade', id, line }));
}

/** Builds magic, catapult and archery towers in turn, and farms and mines as the advisor would. */
export function rotation(view: DefenseSnapshot): DefenseCommand | null {
  if (view.phase === 'battle') return null;
  return investment(view) ?? nextTower(view) ?? { type: 'startWave' };
}

/** The same, with the free hero, recruits, upgrades, and a rally point under the towers. */
export function rotationWithArmy(view: DefenseSnapshot): DefenseCommand | null {
  if (view.phase === 'battle') return null;
  if (!view.heroes.length) return { type: 'summon', hero: 'paladin' };
  const rally = chooseRally(view);
  return (
    investment(view) ??
    [...recruits(view), ...upgrades(view)].find((order) => isLegal(view, order)) ??
    nextTower(view) ??
    (sameCell(rally, view.rally) ? { type: 'startWave' } : { type: 'rally', ...rally })
  );
}
