import type { Cell, DefenseCommand } from '../rules/commands.ts';
import { minBy, cellOf, distance, middle, sameCell } from '../rules/ground.ts';
import { CELL } from '../rules/kinds.ts';
import type { Power } from '../rules/kinds.ts';
import type { DefenseSnapshot, Point } from '../rules/view.ts';
import { countOf, covers, isGate, isLegal, sum } from './queries.ts';

/** The army stands no more cells than this before the castle, where dragons too must pass. */
const VANGUARD = 6;
/** Enemies under a storm that make it worth calling. A boss counts for all of them. */
const CROWD = 5;
/** Health that must be missing from a group before it is healed. */
const WOUNDS = 150;
const ALARM = 2 * CELL;

/** The cell behind the gate or, where there is none, the one on everyone's way that most towers cover. */
export function chooseRally(view: DefenseSnapshot): Cell {
  const { routes, towers, castle } = view;
  const isShared = (cell: Cell) => routes.every((route) => route.some((step) => sameCell(step, cell)));
  const isFooting = (cell: Cell) => isLegal(view, { type: 'rally', ...cell });
  const gate = routes[0].findIndex((step) => isGate(view, step) && isShared(step));
  if (gate >= 0 && isFooting(routes[0][gate + 1])) return { ...routes[0][gate + 1] };
  const shared = routes[0].slice(-VANGUARD, -1).filter(isShared).filter(isFooting);
  const cover = (cell: Cell) => countOf(towers, (tower) => covers(tower, cell));
  const { x, y } = minBy(shared.reverse(), (cell) => -cover(cell)) ?? castle;
  return { x, y };
}

/** The cell around which the most weight stands, if that is enough. */
function densestCell<T extends Point>(
  crowd: T[],
  radius: number,
  weight: (one: T) => number,
  enough: number,
) {
  const around = (cell: Cell) =>
    sum(crowd, (one) => (distance(one, middle(cell)) <= radius ? weight(one) : 0));
  // A few samples find a crowd as well as trying every member would.
  const samples = crowd.filter((_, index) => index % (1 + Math.floor(crowd.length / 16)) === 0).map(cellOf);
  const cell = minBy(samples, (sample) => -around(sample));
  return cell && around(cell) >= enough ? cell : undefined;
}

function target(view: DefenseSnapshot, power: Power, radius: number): Cell | undefined {
  const { enemies, soldiers, heroes, castle, rally, numbers } = view;
  const gate = middle(castle);
  const alarms = (point: Point) => distance(point, gate) < ALARM;
  if (power === 'heal')
    return densestCell([...soldiers, ...heroes], radius, ({ hp, maxHp }) => hp && maxHp - hp, WOUNDS);
  if (power === 'teleport')
    return !alarms(middle(rally)) && enemies.some(alarms) ? { x: castle.x, y: castle.y } : undefined;
  return densestCell(
    enemies.filter(({ shielded }) => !shielded),
    radius,
    (enemy) => numbers.enemies[enemy.kind].harm * (alarms(enemy) ? 2 : enemy.fighting ? 1 : 0.6),
    CROWD,
  );
}

export function chooseSpell(view: DefenseSnapshot): DefenseCommand | undefined {
  for (const { power, known, cooldown, radius } of view.powers) {
    const cell = known && !cooldown && target(view, power, radius);
    if (cell && isLegal(view, { type: 'cast', power, ...cell })) return { type: 'cast', power, ...cell };
  }
}
