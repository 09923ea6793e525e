import type { Cell, DefenseCommand } from '../rules/commands.ts';
import { minBy, distance, middle } from '../rules/ground.ts';
import { GROUND, HEROES, SOLDIERS, TOWER_LINES, TOWERS } from '../rules/kinds.ts';
import type { TowerKind } from '../rules/kinds.ts';
import { quote } from '../rules/quote.ts';
import { raised, rangeOf } from '../rules/stats.ts';
import type { BuildingView, DefenseSnapshot } from '../rules/view.ts';
import { GOLD_PER_FOOD } from './economy.ts';
import { countOf, plots, sum } from './queries.ts';
import { Threats } from './threats.ts';

/** An order, and the danger that would be left after it. */
type Offer = [order: DefenseCommand, danger: number];

/** The advisor saves up rather than buy what is less than this share as good as the best offer. */
const GOOD_ENOUGH = 0.7;
/** Only this many of the cells that would best suit an archery tower are weighed for every kind. */
const SITES = 8;
/** Soldiers enough to hold a road. */
const LINE = 4;

function* towerOffers(view: DefenseSnapshot, threats: Threats): Generator<Offer> {
  const { towers, unlocked, quest, numbers } = view;
  const open = plots(view, GROUND.open);
  const lookouts = view.buildings.filter(({ kind }) => kind === 'watchtower');
  const capped = quest?.kind === 'fewTowers' && quest.state === 'open' && towers.length >= quest.goal;
  const left = (kind: TowerKind, cell: Cell) => {
    const plan = { kind, levels: {}, ...cell };
    return threats.danger(threats.ofTower({ ...plan, range: rangeOf(numbers, plan, lookouts) }));
  };
  const sites = open
    .map((cell) => ({ cell, danger: left('archery', cell) }))
    .sort((a, b) => a.danger - b.danger)
    .slice(0, capped ? 0 : SITES);
  for (const kind of TOWERS) {
    if (unlocked.includes(kind))
      for (const { cell } of sites) yield [{ type: 'build', kind, ...cell }, left(kind, cell)];
  }
  const changed = (tower: BuildingView, change: Partial<BuildingView>) =>
    threats.danger(threats.ofTower({ ...tower, ...change }), threats.ofTower(tower));
  for (const tower of towers) {
    for (const line of TOWER_LINES) {
      const levels = { ...tower.levels, [line]: tower.levels[line]! + 1 };
      const range = rangeOf(numbers, { ...tower, levels }, lookouts);
      yield [{ type: 'upgrade', id: tower.id, line }, changed(tower, { levels, range })];
    }
  }
  if (!unlocked.includes('watchtower')) return;
  const now = threats.danger();
  const helps = (cell: Cell, tower: Cell) => distance(middle(cell), middle(tower)) <= numbers.watch.range;
  const gains = towers.map((tower) =>
    lookouts.some((lookout) => helps(lookout, tower))
      ? 0
      : now - changed(tower, { range: raised(tower.range, numbers.watch.gain) }),
  );
  const after = (cell: Cell) => now - sum(towers, (tower, index) => (helps(cell, tower) ? gains[index] : 0));
  const cell = minBy(open, after);
  if (cell) yield [{ type: 'build', kind: 'watchtower', ...cell }, after(cell)];
}

function* armyOffers(view: DefenseSnapshot, threats: Threats): Generator<Offer> {
  const { soldiers, numbers } = view;
  const holds = ({ kind }: Pick<(typeof soldiers)[number], 'kind'>) => !numbers.fighters[kind].flight;
  const line = soldiers.filter(holds).length;
  for (const kind of SOLDIERS) {
    const count = countOf(soldiers, (soldier) => soldier.kind === kind);
    // Holding an enemy under the towers is worth more than the blows, as long as few do it.
    const worth = holds({ kind }) && line < LINE ? LINE - line + numbers.fighters[kind].hp / 100 : 1;
    yield [{ type: 'recruit', kind }, threats.danger(threats.ofFighter(kind, worth))];
    // Weapons count for less than their gain, since some who carry them will fall.
    yield [
      { type: 'arm', kind },
      threats.danger(threats.ofFighter(kind, (count * numbers.weapons.gain) / 130)),
    ];
  }
  // A hero's powers count for more than the hero, and in an onslaught they recharge twice as fast.
  const might = numbers.onslaught ? 6 : 3;
  for (const hero of HEROES) yield [{ type: 'summon', hero }, threats.danger(threats.ofFighter(hero, might))];
}

/** What takes away most danger for its price, unless something far better is worth saving for. */
export function bestPurchase(view: DefenseSnapshot): DefenseCommand | undefined {
  const threats = new Threats(view);
  const now = threats.danger();
  const foodPrice = Math.min(GOLD_PER_FOOD, view.gold / (view.food + 1));
  const rich = { ...view, gold: Infinity };
  let topWorth = 0;
  let chosenWorth = 0;
  let chosen: DefenseCommand | undefined;
  for (const [order, danger] of [...towerOffers(view, threats), ...armyOffers(view, threats)]) {
    const { cost, refusal } = quote(rich, order);
    const worth = refusal ? 0 : (now - danger) / (1 + cost.gold + cost.food * foodPrice);
    topWorth = Math.max(topWorth, worth);
    if (worth > chosenWorth && cost.gold <= view.gold) {
      chosen = order;
      chosenWorth = worth;
    }
  }
  return chosenWorth >= GOOD_ENOUGH * topWorth ? chosen : undefined;
}
