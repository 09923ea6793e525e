import { clamp } from './numbers.ts';
import { previewPlan, saleOffer } from './plan.ts';
import type { Choice, DukedomCommand, DukedomSnapshot, Effects, Enemy, Plan } from './types.ts';
import { might, toll } from './war.ts';

/** Bushels a peasant that are kept back against a bad harvest. */
const RESERVE = 8;

/** In bushels a peasant. An attitude is worth more the less of it is left. */
function worth(view: DukedomSnapshot, effects: Effects): number {
  const { grain = 0, land = 0, peasants = 0, kingAttitude = 0, peasantAttitude = 0, rival = 0 } = effects;
  const hungry = view.grain + grain < view.peasants * 22;
  const mood = (now: number, change: number, weight: number) =>
    now + change > 0 ? (weight * (Math.min(100, now + change) - now)) / now : -1000;
  return (
    (grain * (hungry ? 3 : 1) + land * 14 + peasants * 150) / (view.peasants || 1) +
    mood(view.kingAttitude, kingAttitude, 30) +
    mood(view.peasantAttitude, peasantAttitude, 50) -
    rival / 10
  );
}

function pickEnemy({
  king,
  rivals,
  might: strength,
  age,
  numbers,
  disgraced,
}: DukedomSnapshot): Enemy | null {
  const yearsLeft = numbers.lastAge - age;
  if (yearsLeft === 1 || (!disgraced && strength >= (yearsLeft > 5 ? king.estimate * 1.1 : king.estimate)))
    return 'king';
  return rivals.find(({ vassal, high }) => !vassal && 2 * high <= strength)?.id ?? null;
}

function planYear(view: DukedomSnapshot): Plan {
  const { numbers, peasants, land, grain, buyPrice, kingAttitude } = view;
  const { ration, seed, acresEach } = numbers;
  const need = peasants * ration;
  const attack = pickEnemy(view);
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

  let spare = Math.max(0, grain - bare - peasants * RESERVE);
  const spend = (most: number, price: number) => {
    const count = clamp(Math.floor(spare / price), 0, Math.max(0, Math.floor(most)));
    spare -= count * price;
    return count;
  };
  const point = peasants * numbers.giftEach;
  const gift = point * spend(kingAttitude <= 20 ? 0 : wanted, point);
  // Cheap land is bought ahead of need.
  const buy = spend(fields * (buyPrice < 13 ? 1.4 : buyPrice < 20 ? 1 : 0.8) - land, buyPrice + seed);
  const helping = Math.ceil((peasants * (numbers.feast - ration)) / numbers.feastJoy);
  const food = need + helping * spend(Math.min(numbers.feastJoy, 100 - view.peasantAttitude), helping);
  // In a famine the seed comes first, or the next year is worse.
  const stored = previewPlan(view, { sell }).left.grain;
  const served = Math.min(food, Math.max(stored - (bare - need), Math.floor(stored * 0.7)));
  return {
    ...previewPlan(view, { sell, buy, service, food: served, plant: land + buy, gift }).amounts,
    attack,
  };
}

/** It is given only the snapshot, so it knows no more than the player. */
export function advise(view: DukedomSnapshot): DukedomCommand {
  const { event, war } = view;
  if (war) {
    const left = war.men - toll(war.enemyMen);
    const worthIt = might(war.men) >= war.enemyMen && (war.enemy === 'king' || left >= war.men / 2);
    return { type: worthIt ? 'fight' : 'retreat' };
  }
  if (!event) return { type: 'plan', ...planYear(view) };
  const score = ({ effects, risk }: Choice) =>
    worth(view, effects) + (risk ? (worth(view, risk.effects) * risk.chance) / 100 : 0);
  const [best] = event.choices.filter((choice) => choice.affordable).sort((a, b) => score(b) - score(a));
  return { type: 'choose', choice: best.id };
}
