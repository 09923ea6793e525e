import { isWhole } from '../../../engine/guards.ts';
import { clamp, percent, type Numbers } from './numbers.ts';
import type { Estate, Field, Plan, Stocks } from './types.ts';

/** What a preview reads. Both the state and a snapshot fit. */
type Position = Estate & { rivals: { vassal: boolean }[] };

export interface Preview {
  /** Given the fields before it in `FIELDS`. */
  ranges: Record<Field, { min: number; max: number }>;
  /** The plan with each amount brought into its range. All that follows is reckoned from these. */
  amounts: Record<Field, number>;
  /** What is refused. The command's reason is `bad-` and the first of them. */
  faults: (Field | 'attack')[];
  /** Bushels an acre, for every acre of this sale. */
  offer: number;
  /** Before the harvest, with the wager set aside. */
  left: Stocks;
  /** The food with which nobody starves. */
  need: number;
  starved: number;
  /** What the gift and the service add to the King's attitude, and the food to the peasants'. */
  favour: number;
  joy: number;
  /** Without a catastrophe. */
  harvest: { low: number; expected: number; high: number };
  /** The upkeep and tax on the expected harvest. */
  dues: number;
  /** Next year's grain after the poorest and the expected harvest, and the food that it must give. */
  next: { low: number; expected: number; need: number };
  /** Whether next year's food falls short: after an average harvest, after a poor one, or after neither. */
  famine: 'likely' | 'possible' | null;
}

export const royalTax = (numbers: Numbers, land: number, harvest: number) =>
  percent(land, numbers.landTax) + percent(harvest, numbers.harvestTax);

export const saleOffer = ({ sellPrice, numbers }: Estate, acres: number) =>
  Math.max(0, sellPrice - Math.floor(acres / numbers.saleStep));

/** What a plan would do, as far as the player can know. It takes any plan, however wrong. */
export function previewPlan(position: Position, plan: Plan): Preview {
  const { numbers, buyPrice } = position;
  let { grain, land, peasants } = position;
  const ranges = {} as Preview['ranges'];
  const amounts = {} as Preview['amounts'];
  const faults: Preview['faults'] = [];

  function take(field: Field, most: number, price: number): number {
    const max = Math.floor(price ? Math.min(most, grain / price) : most);
    const { [field]: given = 0 } = plan;
    if (!isWhole(given, 0, max)) faults.push(field);
    ranges[field] = { min: 0, max };
    amounts[field] = typeof given === 'number' ? clamp(Math.floor(given) || 0, 0, max) : 0;
    grain -= amounts[field] * price;
    return amounts[field];
  }

  const sold = take('sell', land, 0);
  const offer = saleOffer(position, sold);
  grain += sold * offer;
  land += take('buy', Infinity, buyPrice) - sold;
  const service = take('service', percent(peasants, numbers.mostFavour), 0);
  const need = peasants * numbers.ration;
  const feast = peasants * numbers.feast;
  const food = take('food', Infinity, 1);
  const starved = Math.max(0, peasants - Math.floor(food / numbers.ration));
  const joy = starved
    ? -Math.ceil((numbers.grief * starved) / peasants)
    : Math.floor(((Math.min(food, feast) - need) * numbers.feastJoy) / (feast - need || 1)) +
      (position.peasantAttitude < numbers.grudge ? 1 : 0);
  const hands = Math.max(0, peasants - starved - service);
  const planted = take('plant', Math.min(land, hands * numbers.acresEach), numbers.seed);
  take('wager', percent(position.grain, numbers.wagerPercent), 1);
  const point = peasants * numbers.giftEach || 1;
  const gift = take('gift', point * numbers.mostFavour, 1);
  const served = Math.floor((100 * Math.min(service, peasants - starved)) / (peasants || 1));
  const favour = Math.min(numbers.mostFavour, Math.floor(gift / point) + served);
  peasants -= starved;

  const enemy = plan.attack ?? 'king';
  if (enemy !== 'king' && (!isWhole(enemy, 0, position.rivals.length - 1) || position.rivals[enemy].vassal))
    faults.push('attack');
  // A goal takes the place of the crown.
  if (position.goal && plan.attack === 'king') faults.push('attack');

  const low = planted * numbers.minYield;
  const high = planted * numbers.maxYield;
  const harvest = { low, expected: Math.floor((low + high) / 2), high };
  const dues = (crop: number) => peasants * numbers.upkeep + royalTax(numbers, land, crop);
  const after = (crop: number) => Math.max(0, grain + crop - dues(crop));
  const next = { low: after(low), expected: after(harvest.expected), need: peasants * numbers.ration };
  return {
    ranges,
    amounts,
    faults,
    offer,
    left: { grain, land, peasants },
    need,
    starved,
    favour,
    joy,
    harvest,
    dues: dues(harvest.expected),
    next,
    famine: next.expected < next.need ? 'likely' : next.low < next.need ? 'possible' : null,
  };
}
