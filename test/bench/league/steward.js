import { commonRanges, nextItem, only, survey, trip, wavesOf, work, worth } from './foresight.js';
import { leagueBot, least, PACE, sum, TROOPS } from './kit.js';

const delay = (by) => (wave) => ({ ...wave, turns: wave.turns + by });

/**
 * Builds up, and raises spearmen only when an army is on its way. It attacks from many castles, each troop leaving
 * just in time to arrive with the slowest, so that the rival sees the whole blow too late.
 */
export default leagueBot({
  ranges: {
    ...commonRanges,
    front: [0, 2],
    rear: [0, 2],
    depth: [10, 50],
    haste: [5, 100],
    rich: [0, 500],
    rival: [-1000, 4000],
    slack: [0, 20],
    settlers: [0, 2],
  },
  settings: {
    original: {
      guard: 0,
      caution: 0,
      horizon: 19.5,
      home: 1,
      levels: 1,
      first: 0,
      growth: 0.36,
      margin: 0,
      wary: 0.956,
      front: 0,
      rear: 1,
      depth: 20,
      haste: 39.7,
      rich: 100,
      rival: 3430,
      slack: 17.5,
      settlers: 1.13,
    },
    siege: {
      guard: 3,
      caution: 0.627,
      horizon: 20,
      home: 6,
      levels: 6,
      first: 0.617,
      growth: 1.1,
      margin: 0,
      wary: 0.15,
      front: 1.46,
      rear: 2,
      depth: 25,
      haste: 30,
      rich: 400,
      rival: 1000,
      slack: 5.6,
      settlers: 1.4,
    },
  },
  play(snapshot, settings) {
    const map = survey(snapshot, settings);
    const orders = map.mine.flatMap((castle) => {
      const isFront = map.rivals.some((rival) => trip(map, rival, castle, 'spearman') < settings.depth);
      const troop = TROOPS[Math.round(isFront ? settings.front : settings.rear)];
      const item = nextItem(map, castle, settings, troop);
      const needsSettlers =
        castle.troops.spearman < Math.min(map.watch(castle), 10) * settings.settlers + map.watch(castle);
      return work(map, castle, item === 'catapult' && needsSettlers ? 'spearman' : item);
    });
    // Spearmen follow a siege in, so that no knights find the catapults alone.
    for (const castle of map.numbers.pikes ? map.mine : []) {
      const isFalling = (other) => {
        const late = trip(map, castle, other, 'spearman') - map.futures[other.id].falls;
        return map.futures[other.id].owner === map.seat && late >= 0 && late < PACE;
      };
      orders.push(...map.send(castle, map.others.find(isFalling), only(map.surplus(castle), 'spearman')));
    }
    let bands = map.mine.flatMap((castle) => {
      const free = map.surplus(castle);
      return TROOPS.filter((troop) => free[troop] && !(map.numbers.pikes && troop === 'spearman')).map(
        (troop) => ({ castle, troop, troops: only(free, troop) }),
      );
    });

    /** The fewest of the nearest bands that win a castle together, and the turns until they do. */
    function muster(target) {
      const byTrip = bands
        .filter(({ castle }) => castle !== target)
        .map((band) => ({ band, turns: trip(map, band.castle, target, band.troop) }))
        .sort((a, b) => a.turns - b.turns);
      const { owner } = map.futures[target.id];
      const waves = [];
      for (const [index, { band, turns }] of byTrip.entries()) {
        waves.push(...wavesOf(map, band.castle, target, band.troops).map(delay(-turns)));
        if (!map.wins(target, waves.map(delay(turns)))) continue;
        const party = byTrip.slice(0, index + 1);
        const prize = settings.rich * target.level + (owner === null ? 0 : settings.rival);
        const spent = sum(party, (each) => worth(map, each.band.troops));
        const sunk = map.coming[target.id].ours ? spent : 0;
        return [{ target, party, turns, cost: spent - sunk + settings.haste * turns - prize }];
      }
      return [];
    }

    const cheapest = () => least(map.wanted().flatMap(muster), ({ cost }) => cost);
    for (let plan = cheapest(); plan; plan = cheapest()) {
      for (const { band, turns } of plan.party) {
        const isDue = plan.target.owner === map.seat || turns + PACE + settings.slack > plan.turns;
        if (isDue) orders.push(...map.send(band.castle, plan.target, band.troops));
      }
      bands = bands.filter((band) => !plan.party.some((each) => each.band === band));
    }
    return orders;
  },
});
