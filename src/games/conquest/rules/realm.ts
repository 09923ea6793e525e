import type { Random } from '../../../engine/random.ts';
import type { CastlePlan, Setup } from './options.ts';
import { scatter } from './placement.ts';
import { cellsBetween } from './routes.ts';
import { noTroops } from './troops.ts';
import { DOORS, TROOPS, type Point } from './types.ts';

const MAPS = 8;
const SEATINGS = 4;
/** How many of a duke's nearest neutrals count as in reach. */
const IN_REACH = 3;

const nearestFirst = (from: Point, sites: Point[]) =>
  Int32Array.from(sites, (site) => cellsBetween(from, site)).sort();

/** Starts from any site, and gives each next duke the one farthest from those already seated. */
function seatDukes(random: Random, sites: Point[], count: number) {
  const homes = [random.pick(sites)];
  const room = sites.map(() => Infinity);
  while (homes.length < count) {
    sites.forEach((site, index) => (room[index] = Math.min(room[index], cellsBetween(site, homes.at(-1)!))));
    homes.push(sites[room.indexOf(Math.max(...room))]);
  }
  const neutralSites = sites.filter((site) => !homes.includes(site));
  const toRival = homes.map((home) => nearestFirst(home, homes)[1] ?? 0);
  const toNeutrals = homes.map((home) =>
    nearestFirst(home, neutralSites)
      .slice(0, IN_REACH)
      .reduce((a, b) => a + b, 0),
  );
  const gap = (distances: number[]) => Math.max(...distances) - Math.min(...distances);
  return { homes, neutralSites, unfairness: 2 * gap(toNeutrals) + gap(toRival) - 2 * Math.min(...toRival) };
}

function rollNeutral(random: Random, levy: number) {
  const extraLevels = random.int(1, 10);
  const troops = { spearman: 2 * levy, knight: levy, catapult: 0 };
  for (let level = 0; level < extraLevels; level++) troops[random.pick(TROOPS)] += levy;
  return { level: 1 + extraLevels, gold: random.int(2500, 5000), troops };
}

/** A random map, the dukes' castles first. It is the fairest of a fixed number of candidates. */
export function planRealm(
  random: Random,
  { gridWidth, gridHeight, dukes, neutrals }: Setup,
  levy: number,
): CastlePlan[] {
  const candidates = Array.from({ length: MAPS }, () => {
    const sites = scatter(random, gridWidth, gridHeight, dukes.length + neutrals);
    return Array.from({ length: SEATINGS }, () => seatDukes(random, sites, dukes.length));
  });
  const fairest = candidates.flat().reduce((a, b) => (b.unfairness < a.unfairness ? b : a));
  const homes = random.shuffle(fairest.homes);
  const place = ([x, y]: Point, owner: number | null) => ({ x, y, door: random.pick(DOORS), owner });
  const plans = homes.map((home, seat) => ({ ...place(home, seat), level: 1, gold: 0, troops: noTroops() }));

  // Each round deals one roll to every duke's nearest neutral that is still blank.
  const { neutralSites } = fairest;
  while (neutralSites.length) {
    const roll = rollNeutral(random, levy);
    for (const home of random.shuffle(homes).slice(0, neutralSites.length)) {
      const distances = neutralSites.map((site) => cellsBetween(home, site));
      const [site] = neutralSites.splice(distances.indexOf(Math.min(...distances)), 1);
      plans.push({ ...place(site, null), ...roll });
    }
  }
  return plans;
}
