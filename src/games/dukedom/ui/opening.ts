import { clamp, percent } from '../rules/numbers.ts';
import { previewPlan, saleOffer, type Preview } from '../rules/plan.ts';
import type { DukedomSnapshot, Plan } from '../rules/types.ts';
import { ALL, previewDraft, USUAL_DRAFT, type Draft } from './draft.ts';
import { doomOf, hungryNextYear } from './warnings.ts';

/** The steps in which sales are tried, in acres, and the King's favour, in points. */
const SALE_STEP = 5;
const FAVOUR_STEP = 5;
/** The shares of the seed that may be kept back from the food. */
const SEED_SHARES = [0, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1];

/** A scenario's market may take so many acres that the sales must be tried in longer steps. */
const MOST_SALES = 100;

/** Past this many acres there is no land, or no offer. */
const largestSale = ({ land, sellPrice, numbers }: DukedomSnapshot) =>
  Math.min(land, sellPrice * numbers.saleStep);
const saleStep = (snapshot: DukedomSnapshot) =>
  Math.max(SALE_STEP, Math.ceil(largestSale(snapshot) / MOST_SALES));

/** From none up to the sale that brings in most, since the offer falls as the sale grows. */
function sales(snapshot: DukedomSnapshot): number[] {
  const found = [0];
  let best = 0;
  const step = saleStep(snapshot);
  for (let acres = step - 1; acres <= largestSale(snapshot); acres += step) {
    const proceeds = acres * saleOffer(snapshot, acres);
    if (proceeds > best) found.push(acres);
    best = Math.max(best, proceeds);
  }
  return found;
}

function courtesies({ peasants, numbers }: DukedomSnapshot): Plan[] {
  const found: Plan[] = [];
  for (let points = FAVOUR_STEP; points <= numbers.mostFavour; points += FAVOUR_STEP)
    found.push({ gift: points * peasants * numbers.giftEach }, { service: percent(peasants, points) });
  return found;
}

/** Plans that sell so many acres, put more or less of the seed before the food, and court the King in each way. */
function remedies(snapshot: DukedomSnapshot, sell: number, atCourt: Plan[]): Preview[] {
  const { acresEach, seed } = snapshot.numbers;
  const { left, need, offer } = previewPlan(snapshot, { sell });
  const plans = atCourt.flatMap(({ gift = 0, service = 0 }) => {
    const spare = left.grain - gift;
    const sowing = Math.min(left.land, (snapshot.peasants - service) * acresEach) * seed;
    const foods = SEED_SHARES.map((share) => clamp(spare - Math.ceil(sowing * share), 0, need));
    return [...new Set(foods)].map((food) =>
      previewPlan(snapshot, { sell, service, food, plant: (spare - food) / seed, gift }),
    );
  });
  // Land is sold only for what this year needs.
  return plans.filter((plan) => !sell || plan.left.grain <= saleStep(snapshot) * offer);
}

/**
 * The plan that a year opens with: all fed and all planted. If that could end the reign, or eats the seed of next
 * year's bread, it is the plan that keeps the reign and the most lives at the least cost.
 */
export function openingDraft(snapshot: DukedomSnapshot): Draft {
  const { numbers, age, land, peasants, buyPrice } = snapshot;
  const usual = previewDraft(snapshot, USUAL_DRAFT);
  const doom = (plan: Preview) => doomOf(snapshot, plan, null)?.name;
  const seedEaten =
    usual.famine === 'likely' && usual.amounts.plant < Math.min(land, peasants * numbers.acresEach);
  // In the last year only a war can help, and that is for the player to begin.
  if (age + 1 >= numbers.lastAge || !(seedEaten || doom(usual))) return USUAL_DRAFT;

  const lives = (plan: Preview) => plan.starved + hungryNextYear(snapshot, plan);
  const wealth = ({ next, left }: Preview) => next.expected + left.land * buyPrice;
  const atCourt = [{}, ...(doom(usual) ? courtesies(snapshot) : [])];
  const plans = sales(snapshot)
    .flatMap((sell) => remedies(snapshot, sell, atCourt))
    .sort((a, b) => lives(a) - lives(b) || a.starved - b.starved || wealth(b) - wealth(a));
  const best = plans.find((plan) => !doom(plan)) ?? plans.find((plan) => doom(plan) !== 'ends');
  if (!best) return USUAL_DRAFT;
  const { sell, service, food, plant, gift } = best.amounts;
  if (!sell && !service && !gift && food === usual.amounts.food) return USUAL_DRAFT;
  const entries = {
    sell: { amount: sell },
    service: { amount: service },
    food: { amount: food },
    // The seed is paid before the gift, and must leave enough for it.
    plant: { amount: gift ? plant : ALL },
    gift: { amount: gift },
  };
  return { entries, attack: null };
}
