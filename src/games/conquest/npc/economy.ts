import { health } from '../rules/forecast.ts';
import { price } from '../rules/production.ts';
import type { Castle, ConquestCommand, Troop } from '../rules/types.ts';
import type { Situation } from './situation.ts';

/** Spearmen's training times over which a castle's savings are meant to be spent. */
const SPREAD = 20;
/** A march of this many turns halves a troop's worth. */
const LONG_MARCH = 300;
/** What a point of health is worth, in damage, facing a neutral and facing a duke. */
const STAMINA = { neutral: 0.08, duke: 0.25 };
/** A long game is likely to go on, so every this many turns add one to each unit of patience. */
const TURNS_PER_PATIENCE = 150;

/** Troops queued at one look. One more every 2,500 turns, so that even idle dukes end their wars. */
const batch = ({ traits, turn }: Situation) => traits.batch + Math.floor(turn / 2500);

/** Turns that a castle needs for each troop of a kind: the slowest of training, the duke's looks and income. */
function period(situation: Situation, troop: Troop, level: number, gold: number): number {
  const { numbers, traits } = situation;
  const { cost, turns } = numbers.troops[troop];
  // Unrounded, or a level that saves less than a whole turn would look worthless.
  const duration = (100 * turns) / (100 + numbers.drill * (level - 1));
  return Math.max(
    duration,
    traits.pace / batch(situation),
    cost / (numbers.income * level + gold / SPREAD / numbers.troops.spearman.turns),
  );
}

/** The gold that a castle of some level can turn into troops each turn. */
export const output = (situation: Situation, level: number, gold = 0): number =>
  Math.max(
    ...situation.traits.troops.map(
      (troop) => situation.numbers.troops[troop].cost / period(situation, troop, level, gold),
    ),
  );

/** What a castle should queue now: health if it is in danger, else a level that pays, else damage. */
export function invest(situation: Situation, castle: Castle): ConquestCommand[] {
  const { numbers, traits, seat } = situation;
  const { id, level, queue } = castle;
  let { gold } = castle;
  let busy = queue.reduce((turns, { duration, elapsed }) => turns + duration - elapsed, 0);
  const guards = traits.cunning && traits.troops.includes('spearman');
  const { falls, lowestHealth, castle: end } = situation.future(castle);
  // A castle about to fall drops slow work, if a spearman can be ready in time and the work cannot.
  const left = falls - situation.turn;
  if (guards && end.owner !== seat && busy > left && queue[0]?.item !== 'spearman') {
    const { duration } = price(numbers, { level, queue: [] }, 'spearman');
    if (duration <= left) return [{ type: 'cancelAll', castle: id }];
  }
  if (busy >= traits.pace) return [];

  const besieged =
    situation.inbound(castle).some(({ owner }) => owner !== seat) &&
    (!traits.nerve || falls > 0 || lowestHealth < (1 - traits.nerve) * health(situation, castle));
  // Other troops will march off, so only spearmen count as a guard.
  const guard = guards ? castle.troops.spearman * numbers.troops.spearman.health : health(situation, castle);
  const exposed = besieged || guard < traits.guard * situation.threatTo(castle);
  const { cost, duration } = price(numbers, castle, 'level');
  const now = output(situation, level);
  const horizon = traits.patience * (numbers.troops.spearman.turns + situation.turn / TURNS_PER_PATIENCE);
  const gain = (output(situation, level + 1) - now) * (horizon - duration);
  // A castle that earns more than its queue can spend pays for a level in time, not in gold.
  const loss = Math.max(now * duration, now < numbers.income * level ? 0 : cost);
  if (!exposed && (gain > loss || level < (traits.leastLevel ?? 0)))
    return gold < cost || busy ? [] : [{ type: 'upgrade', castle: id }];

  const [target = castle] = situation.near(castle, 1, ({ owner }) => owner !== seat);
  const march = target === castle ? 0 : situation.distance(castle, target);
  const stamina = target.owner === null ? STAMINA.neutral : STAMINA.duke;
  const worth = (troop: Troop) => {
    const { health, speed } = numbers.troops[troop];
    const might = exposed
      ? health
      : stamina * health + situation.troopDamage(troop, target) / (1 + march / speed / LONG_MARCH);
    return might / period(situation, troop, level, gold);
  };
  const troop = traits.troops.reduce((a, b) => (worth(b) > worth(a) ? b : a));
  const each = price(numbers, castle, troop);
  const orders: ConquestCommand[] = [];
  for (; orders.length < batch(situation) && busy < traits.pace && gold >= each.cost; busy += each.duration) {
    gold -= each.cost;
    orders.push({ type: 'train', castle: id, troop });
  }
  return orders;
}
