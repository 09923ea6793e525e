import type { Cell, DefenseCommand } from '../rules/commands.ts';
import { best, cellsOf, distance, middle, sameCell } from '../rules/ground.ts';
import { GROUND, HEROES, SOLDIERS, TOWER_LINES, TOWERS } from '../rules/kinds.ts';
import type { TowerKind } from '../rules/kinds.ts';
import { quote, routesWith } from '../rules/preview.ts';
import { allBuildings } from '../rules/quote.ts';
import { raised, rangeOf, yieldOf } from '../rules/stats.ts';
import type { BuildingView, DefenseSnapshot } from '../rules/view.ts';
import { covers, sum, Threats } from './threats.ts';

/** An order, and the danger that would be left after it. */
type Offer = [order: DefenseCommand, danger: number];

/** The advisor saves up rather than buy what is less than this share as good as the best bargain. */
const GOOD_ENOUGH = 0.7;
/** The most that farms and mines may cost, as a share of what the towers did. */
const THRIFT = 0.7;
/** Gold that is spent for each unit of food, on the whole. */
const GOLD_PER_FOOD = 5;
/** Only this many of the cells that would best suit an archery tower are weighed for every kind. */
const SITES = 8;
/** Soldiers enough to hold a road. */
const LINE = 4;
const MOST_WALLS = 8;
/** A wall must bring the danger down to this share. */
const WORTH_A_WALL = 0.97;

export const isLegal = (view: DefenseSnapshot, order: DefenseCommand) => !quote(view, order).refusal;

/** Free cells that no enemy walks on, so that building there never seals a way. */
function plots(view: DefenseSnapshot, ground: string): Cell[] {
  const used = [...allBuildings(view), ...view.routes.flat(), view.rally];
  return cellsOf(view.map, ground).filter((cell) => !used.some((other) => sameCell(cell, other)));
}

/** A farm or a mine, or a level of one, that will pay for itself before the mission ends. */
export function investment(view: DefenseSnapshot): DefenseCommand | undefined {
  const { income, numbers, bonus, towers, buildings, routes } = view;
  const harvests = (view.waves ?? view.wave + 9) - view.wave - +(view.phase === 'building');
  const spent = (list: BuildingView[]) => sum(list, (building) => building.spent.gold);
  if (spent(buildings.filter(({ kind }) => kind === 'farm' || kind === 'mine')) >= THRIFT * spent(towers))
    return;
  // Bounties bring some gold too.
  const hungry = (income.food + view.food / 4) * GOLD_PER_FOOD < income.gold + 80;
  for (const kind of hungry ? (['farm', 'mine'] as const) : (['mine'] as const)) {
    const { gold, food } = yieldOf(numbers, bonus, { kind, levels: {} });
    const repaid = (gold + food * GOLD_PER_FOOD) * (harvests - 1);
    const pays = (order: DefenseCommand, percent: number) =>
      isLegal(view, order) && quote(view, order).cost.gold * 100 < repaid * percent;
    const plot = best(
      plots(view, kind === 'farm' ? GROUND.soil : GROUND.ore),
      (cell) => -Math.min(...routes.flat().map((step) => distance(middle(step), middle(cell)))),
    );
    if (plot && pays({ type: 'build', kind, ...plot }, 100)) return { type: 'build', kind, ...plot };
    for (const { id } of buildings.filter((building) => building.kind === kind)) {
      const order = { type: 'upgrade', id, line: 'level' } as const;
      if (pays(order, numbers.lines.level.gain)) return order;
    }
  }
}

function* towerOffers(view: DefenseSnapshot, threats: Threats): Generator<Offer> {
  const { towers, unlocked, quest, numbers } = view;
  const open = plots(view, GROUND.open);
  const lookouts = view.buildings.filter(({ kind }) => kind === 'watchtower');
  const capped = quest?.kind === 'fewTowers' && quest.state === 'open' && towers.length >= quest.goal;
  const left = (kind: TowerKind, cell: Cell) =>
    threats.danger(
      threats.ofTower({
        kind,
        levels: {},
        ...cell,
        range: rangeOf(numbers, { kind, levels: {}, ...cell }, lookouts),
      }),
    );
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
  const after = (cell: Cell) => now - sum(towers, (tower, index) => +helps(cell, tower) * gains[index]);
  const cell = best(open, after);
  if (cell) yield [{ type: 'build', kind: 'watchtower', ...cell }, after(cell)];
}

function* armyOffers(view: DefenseSnapshot, threats: Threats): Generator<Offer> {
  const { soldiers, numbers } = view;
  const holds = ({ kind }: Pick<(typeof soldiers)[number], 'kind'>) => !numbers.fighters[kind].flight;
  const line = soldiers.filter(holds).length;
  for (const kind of SOLDIERS) {
    const count = sum(soldiers, (soldier) => +(soldier.kind === kind));
    // Holding an enemy under the towers is worth more than the blows, as long as few do it.
    const worth = holds({ kind }) && line < LINE ? LINE - line + numbers.fighters[kind].hp / 100 : 1;
    yield [{ type: 'recruit', kind }, threats.danger(threats.ofFighter(kind, worth))];
    yield [
      { type: 'arm', kind },
      threats.danger(threats.ofFighter(kind, (count * numbers.weapons.gain) / 130)),
    ];
  }
  // A hero's powers count for more than the hero.
  for (const hero of HEROES) yield [{ type: 'summon', hero }, threats.danger(threats.ofFighter(hero, 3))];
}

/** A wall that keeps enemies longer under fire, without sealing their way. */
export function detour(view: DefenseSnapshot): DefenseCommand | undefined {
  if (sum(view.buildings, ({ kind }) => +(kind === 'wall')) >= Math.min(MOST_WALLS, view.wave)) return;
  const steps = view.routes.flat();
  const bar = WORTH_A_WALL * new Threats(view).danger();
  const orders = steps
    .filter((cell, index) => steps.findIndex((step) => sameCell(step, cell)) === index)
    .filter((cell) => view.towers.some((tower) => covers(tower, cell)))
    .map((cell) => ({ type: 'build', kind: 'wall', ...cell }) as const)
    .filter((order) => isLegal(view, order));
  return best(orders, (wall) => {
    const routes = routesWith(view, 'wall', wall);
    const blocks = [wall, ...allBuildings(view)];
    const longer = routes.flat();
    if (longer.length <= steps.length || longer.some((step) => blocks.some((block) => sameCell(step, block))))
      return Infinity;
    const danger = new Threats(view, routes).danger();
    return danger < bar ? danger : Infinity;
  });
}

/** What takes away most danger for its price, unless something far better is worth saving for. */
export function bargain(view: DefenseSnapshot): DefenseCommand | undefined {
  const threats = new Threats(view);
  const now = threats.danger();
  const foodPrice = Math.min(GOLD_PER_FOOD, view.gold / (view.food + 1));
  const rich = { ...view, gold: Infinity };
  let [top, chosen, found] = [0, 0, undefined as DefenseCommand | undefined];
  for (const [order, danger] of [...towerOffers(view, threats), ...armyOffers(view, threats)]) {
    const { cost, refusal } = quote(rich, order);
    const worth = refusal ? 0 : (now - danger) / (1 + cost.gold + cost.food * foodPrice);
    top = Math.max(top, worth);
    if (worth > chosen && cost.gold <= view.gold) [chosen, found] = [worth, order];
  }
  return chosen >= GOOD_ENOUGH * top ? found : undefined;
}
