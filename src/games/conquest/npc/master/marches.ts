import { travelTurns } from '../../rules/marching.ts';
import { noTroops, total } from '../../rules/troops.ts';
import { TROOPS, type ConquestCommand, type Troops } from '../../rules/types.ts';
import { foreseeReply, type Prospect } from './outlook.ts';
import { merge, type Wave } from './waves.ts';
import { listPlans, type Plan } from './plans.ts';
import type { Change, Position, Post } from './position.ts';
import { minus, priceOf } from './measures.ts';

/** The most plans that are weighed again, once better ones have changed the position. */
const SECOND_LOOKS = 30;
/** The order in which kinds are timed: knights last, so that they meet no pikes. */
const LANDING_ORDER = ['catapult', 'spearman', 'knight'] as const;

interface Trial {
  prospects: Prospect[];
  changes: Change[];
  /** By band: the troops that leave now. The others are only set aside. */
  leaving: Troops[];
}

/** The waves that a plan sends, and which of them leave now. */
function schedule({ stakes }: Position, { to, bands, timed }: Plan): [Wave[], Troops[]] {
  const { seat, numbers, terrain } = stakes;
  const waves: Wave[] = [];
  const leaving = bands.map(noTroops);
  const last = to.prospect.waves.at(-1);
  const lastRival = to.prospect.waves.findLast(({ owner }) => owner !== seat);
  let latest = last?.turns ?? 0;
  for (const troop of LANDING_ORDER) {
    const after = !timed ? 0 : 1 + (troop === 'knight' && numbers.pikes ? latest : (lastRival?.turns ?? 0));
    bands.forEach(({ from, troops }, band) => {
      const count = troops[troop];
      if (!count) return;
      const door = from.backlog + 1 + Math.floor(count / numbers.doorRate / 2);
      const soonest = door + travelTurns(numbers, troop, terrain.index.distance(from.castle, to.castle));
      if (soonest >= after) leaving[band][troop] = count;
      const turns = Math.max(soonest, after);
      latest = Math.max(latest, turns);
      waves.push({ turns, owner: seat, kind: numbers.troops[troop], count, queued: false });
    });
  }
  return [waves, leaving];
}

/** What a plan makes of the castles in it, or null if it needs troops that are gone or is plainly bad. */
function tryPlan(position: Position, plan: Plan): Trial | null {
  const { stakes } = position;
  const { to, bands } = plan;
  if (bands.some(({ from, troops }) => TROOPS.some((troop) => troops[troop] > from.prospect.troops[troop])))
    return null;
  const [sent, leaving] = schedule(position, plan);
  const waves = merge(to.prospect.waves, sent);
  const prospects = [{ troops: to.prospect.troops, waves, busy: to.prospect.busy }];
  const outlook = foreseeReply(stakes, to, prospects[0]);
  // A losing fight is worth weighing only for troops that may die at home instead.
  const isLoss = outlook.owner !== stakes.seat && outlook.gain <= to.outlook.gain;
  if (isLoss && !bands.some(({ from }) => from.isAttacked)) return null;
  const changes: Change[] = [[to, outlook]];
  for (const { from, troops } of bands) {
    const prospect = {
      troops: minus(from.prospect.troops, troops),
      waves: from.prospect.waves,
      busy: from.prospect.busy,
    };
    prospects.push(prospect);
    changes.push([from, foreseeReply(stakes, from, prospect)]);
  }
  return { prospects, changes, leaving };
}

/** Weighs each plan, and carries out the best ones for as long as they still gain. */
export function chooseMarches(position: Position, sources: Post[]): ConquestCommand[] {
  const { numbers, weights } = position.stakes;
  const meritOf = ({ bands }: Plan, trial: Trial | null): number => {
    if (!trial) return 0;
    const gold = bands.reduce((sum, { troops }) => sum + priceOf(numbers, troops), 0);
    return (position.weigh(trial.changes) - weights.inertia * gold) / (1 + (weights.thrift * gold) / 1000);
  };
  const byMerit = (a: { merit: number }, b: { merit: number }) => a.merit - b.merit;
  const ranked = listPlans(position, sources)
    .map((plan) => ({ plan, merit: meritOf(plan, tryPlan(position, plan)) }))
    .filter(({ merit }) => merit > 0)
    .sort(byMerit);

  const orders: ConquestCommand[] = [];
  for (let looks = SECOND_LOOKS; looks > 0 && ranked.length;) {
    const { plan } = ranked.pop()!;
    const trial = tryPlan(position, plan);
    if (!trial) continue;
    looks--;
    const merit = meritOf(plan, trial);
    if (merit <= 0) continue;
    if (ranked.length && merit < ranked.at(-1)!.merit) {
      ranked.push({ plan, merit });
      ranked.sort(byMerit);
      continue;
    }
    trial.changes.forEach(([post], index) => (post.prospect = trial.prospects[index]));
    position.commit(trial.changes);
    plan.bands.forEach(({ from }, band) => {
      const troops = trial.leaving[band];
      if (total(troops)) orders.push({ type: 'send', from: from.castle.id, to: plan.to.castle.id, troops });
    });
  }
  return orders;
}
