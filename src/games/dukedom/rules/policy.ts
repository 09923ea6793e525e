// The advisor's plan for one year.
import { WARNING } from './messages.ts';
import { clamp } from './numbers.ts';
import { previewPlan, saleOffer } from './plan.ts';
import type { DukedomSnapshot, Plan } from './types.ts';

/** What spare grain and men are spent on. */
export interface Policy {
  /** Bushels a peasant that are kept back against a bad harvest. */
  reserve: number;
  /** Whether land is bought for the peasants to plant, and the acres to be held whatever they cost. */
  expands: boolean;
  acres: number;
  feasts: boolean;
  /** Whether a rival who is weak enough is attacked. */
  wars: boolean;
}

export const USUAL: Policy = { reserve: 8, expands: true, acres: 0, feasts: true, wars: true };

const weakRival = ({ rivals, might }: DukedomSnapshot) =>
  rivals.find(({ vassal, high }) => !vassal && 2 * high <= might)?.id ?? null;

export function planYear(view: DukedomSnapshot, policy: Policy, forCrown = false): Plan {
  const { numbers, peasants, land, grain, buyPrice, kingAttitude } = view;
  const { ration, seed, acresEach } = numbers;
  const need = peasants * ration;
  const attack = forCrown ? 'king' : policy.wars ? weakRival(view) : null;
  const wanted =
    attack === 'king' ? 0 : clamp((view.disgraced ? 50 : 35) - kingAttitude, 0, numbers.mostFavour);
  // Peasants with no field to plant can serve the King at no cost.
  const idle = attack === null ? Math.max(0, peasants - Math.ceil(land / acresEach)) : 0;
  const service = kingAttitude <= 20 ? Math.ceil((peasants * wanted) / 100) : idle;
  const fields = (peasants - service) * acresEach;
  const bare = need + Math.min(land, fields) * seed;

  let sell = 0;
  for (let acres = 5, best = 0; grain + best < bare && acres <= land / 2; acres += 5) {
    const proceeds = acres * saleOffer(view, acres);
    if (proceeds <= best) break;
    sell = acres;
    best = proceeds;
  }

  let spare = Math.max(0, grain - bare - peasants * policy.reserve);
  const spend = (most: number, price: number) => {
    const count = clamp(Math.floor(spare / price), 0, Math.max(0, Math.floor(most)));
    spare -= count * price;
    return count;
  };
  const point = peasants * numbers.giftEach;
  const gift = point * spend(kingAttitude <= 20 ? 0 : wanted, point);
  // Cheap land is bought ahead of need.
  const useful = policy.expands ? fields * (buyPrice < 13 ? 1.4 : buyPrice < 20 ? 1 : 0.8) : 0;
  const sown = spend(useful - land, buyPrice + seed);
  const buy = sown + spend(policy.acres - land - sown, buyPrice + (land + sown < fields ? seed : 0));
  const helping = Math.ceil((peasants * (numbers.feast - ration)) / numbers.feastJoy);
  // Even a thrifty duke feasts peasants who are near to revolt.
  const joy = (policy.feasts ? 100 : WARNING) - view.peasantAttitude;
  const food = need + helping * spend(Math.min(numbers.feastJoy, joy), helping);
  // In a famine the seed comes first, or the next year is worse.
  const stored = previewPlan(view, { sell }).left.grain;
  const served = Math.min(food, Math.max(stored - (bare - need), Math.floor(stored * 0.7)));
  return {
    ...previewPlan(view, { sell, buy, service, food: served, plant: land + buy, gift }).amounts,
    attack,
  };
}
