import { total } from '../../rules/troops.ts';
import type { Castle, Troops } from '../../rules/types.ts';
import { damageTo, minus } from './measures.ts';
import { foresee, type Stakes } from './outlook.ts';
import type { Position, Post } from './position.ts';

/** The nearest castles that each castle considers marching to: of any owner, not the master's, and rivals'. */
const NEIGHBOURS = { any: 4, foreign: 4, rival: 2 };
/** Castles that may join in one attack or relief. */
const ALLIES = 6;
/** A force that is meant to be just enough is this much more than it seems to need. */
const MARGIN = 1.15;
/** A force that seems to have less than this share of what it needs cannot take a neutral castle. */
const LONG_SHOT = 0.6;

export interface Band {
  from: Post;
  troops: Troops;
}

export interface Plan {
  to: Post;
  bands: Band[];
  /** Whether troops hold back so as to land after those on the road, and knights after the rest. */
  timed: boolean;
}

const withoutSpearmen = ({ knight, catapult }: Troops): Troops => ({ spearman: 0, knight, catapult });
const spearmenOf = ({ spearman }: Troops): Troops => ({ spearman, knight: 0, catapult: 0 });
const shareOf = ({ spearman, knight, catapult }: Troops, share: number): Troops => ({
  spearman: Math.ceil(spearman * share),
  knight: Math.ceil(knight * share),
  catapult: Math.ceil(catapult * share),
});
const isMixed = (troops: Troops): boolean => troops.spearman > 0 && troops.spearman < total(troops);

/** The most troops that can leave a castle under attack without its falling, if that is some but not all. */
function spareOf(stakes: Stakes, post: Post): Troops | null {
  const { troops, waves, busy } = post.prospect;
  if (post.outlook.falls || !post.isAttacked) return null;
  // Spearmen are the cheapest defence, so they stay first.
  const staying = (count: number): Troops => {
    const spearman = Math.min(count, troops.spearman);
    const knight = Math.min(count - spearman, troops.knight);
    return { spearman, knight, catapult: count - spearman - knight };
  };
  let [tooFew, enough] = [-1, total(troops)];
  while (enough - tooFew > 1) {
    const count = (tooFew + enough) >> 1;
    if (foresee(stakes, post, { troops: staying(count), waves, busy }).falls) tooFew = count;
    else enough = count;
  }
  return enough && enough < total(troops) ? minus(troops, staying(enough)) : null;
}

/** Lists the marches that are worth weighing, from some of the master's castles. */
export function listPlans({ stakes, posts, mood }: Position, sources: Post[]): Plan[] {
  const { seat, numbers, terrain } = stakes;
  const ownerOf = ({ id }: Castle) => posts[id].outlook.owner;
  const plans: Plan[] = [];

  function offer(to: Post, bands: Band[]): void {
    plans.push({ to, bands, timed: false });
    if (to.castle.owner === seat && !to.outlook.falls) return;
    const awaitsOthers = to.prospect.waves.some(({ owner }) => numbers.pikes || owner !== seat);
    if (awaitsOthers || (numbers.pikes && bands.some(({ troops }) => troops.knight)))
      plans.push({ to, bands, timed: true });
  }

  /** The share of a castle's last garrison that these troops would kill, at best. */
  function reachOf({ castle, outlook: { garrison } }: Post, troops: Troops): number {
    const pikes = Math.max(0, garrison.spearman - troops.catapult * numbers.troops.catapult.damage);
    return damageTo(numbers, castle.level, pikes, garrison.health, troops) / (garrison.health + 1);
  }

  function offerAlone(from: Post, to: Post, spare: Troops | null): void {
    const { troops } = from.prospect;
    const isFriend = to.outlook.owner === seat;
    const choices = [troops];
    if (isMixed(troops)) choices.push(withoutSpearmen(troops));
    if (isMixed(troops) && (isFriend || to.castle.owner === seat)) choices.push(spearmenOf(troops));
    if (total(troops) > 3) choices.push(shareOf(troops, 0.5));
    const reach = isFriend ? 0 : reachOf(to, troops);
    if (reach > 1.5) choices.push(shareOf(troops, MARGIN / reach + 1 / total(troops)));
    if (spare) choices.push(spare);
    const isHopeless = (choice: Troops) =>
      to.outlook.owner === null && !from.isAttacked && reachOf(to, choice) < LONG_SHOT;
    for (const choice of choices) if (!isHopeless(choice)) offer(to, [{ from, troops: choice }]);
  }

  /** Adds castles, nearest first, and offers the first two forces that might do. */
  function offerTogether(to: Post, choose: (troops: Troops) => Troops): void {
    const allies = terrain.index.near(
      to.castle,
      ALLIES,
      ({ id, owner }) => owner === seat && total(choose(posts[id].prospect.troops)) > 0,
      3 * ALLIES,
    );
    const bands: Band[] = [];
    const force = { spearman: 0, knight: 0, catapult: 0 };
    let offered = 0;
    for (const { id } of allies) {
      const troops = choose(posts[id].prospect.troops);
      bands.push({ from: posts[id], troops });
      force.spearman += troops.spearman;
      force.knight += troops.knight;
      force.catapult += troops.catapult;
      const mightDo = to.castle.owner === seat || reachOf(to, force) > 0.9;
      if (bands.length > 1 && mightDo && (offered++ < 2 || bands.length === allies.length))
        offer(to, [...bands]);
    }
  }

  const targets = new Set<Post>();
  for (const from of sources) {
    if (from.outlook.falls) targets.add(from);
    if (!total(from.prospect.troops)) continue;
    const near = (count: number, test: (other: Castle) => boolean) =>
      terrain.index.near(from.castle, count, test);
    const goals = new Set([
      ...near(NEIGHBOURS.any, () => true),
      ...near(NEIGHBOURS.foreign, (other) => ownerOf(other) !== seat || posts[other.id].outlook.falls),
      ...near(NEIGHBOURS.rival, (other) => ownerOf(other) !== seat && ownerOf(other) !== null),
    ]);
    for (const { to } of from.links)
      if (to === mood.quarry || stakes.prizes.includes(to)) goals.add(posts[to].castle);
    const spare = spareOf(stakes, from);
    for (const { id } of goals) {
      offerAlone(from, posts[id], spare);
      if (posts[id].outlook.owner !== seat) targets.add(posts[id]);
    }
  }
  for (const to of targets) {
    offerTogether(to, (troops) => troops);
    offerTogether(to, to.castle.owner === seat ? spearmenOf : withoutSpearmen);
  }
  return plans;
}
