import { changeStock, remember, sway, type Year } from './books.ts';
import { CATASTROPHES } from './codes.ts';
import { percent } from './numbers.ts';
import { royalTax, type Preview } from './plan.ts';

/** Carries out a valid plan, from the land market to the dues on the harvest. */
export function farm(year: Year, { amounts, offer, starved, joy, favour }: Preview) {
  const { state, report, random } = year;
  const { numbers } = state;
  const { sell, buy, food, plant, wager, gift } = amounts;
  changeStock(year, 'land', 'sold', -sell);
  changeStock(year, 'grain', 'sold', sell * offer);
  changeStock(year, 'land', 'bought', buy);
  changeStock(year, 'grain', 'bought', -buy * state.buyPrice);
  changeStock(year, 'grain', 'food', -food);
  if (changeStock(year, 'peasants', 'starved', -starved)) remember(year, 'famine', starved);
  sway(state, 'peasantAttitude', joy);
  changeStock(year, 'grain', 'seed', -plant * numbers.seed);
  changeStock(year, 'grain', 'wager', random.int(0, 1) ? wager : -wager);
  changeStock(year, 'grain', 'gift', -gift);
  sway(state, 'kingAttitude', favour);

  state.lastYield = report.yield = random.int(numbers.minYield, numbers.maxYield);
  let bushels = changeStock(year, 'grain', 'harvest', plant * report.yield);
  if (random.int(1, 100) <= numbers.catastropheChance && plant) {
    const ruin = percent(bushels, random.int(numbers.minRuin, numbers.maxRuin));
    report.catastrophe = random.pick(CATASTROPHES);
    bushels += changeStock(year, 'grain', 'catastrophe', -ruin);
    remember(year, 'catastrophe', ruin);
  }
  year.emit({ type: 'harvest', bushels, catastrophe: report.catastrophe });

  function pay(cause: 'upkeep' | 'tax', due: number): boolean {
    const paid = -changeStock(year, 'grain', cause, -due) === due;
    if (!paid) state.messages.push({ level: 'warning', code: `${cause}-unpaid`, count: due, rival: null });
    return paid;
  }
  if (!pay('upkeep', state.peasants * numbers.upkeep)) sway(state, 'peasantAttitude', -numbers.arrears);
  sway(state, 'kingAttitude', pay('tax', royalTax(numbers, state.land, bushels)) ? 1 : -numbers.arrears);
}
