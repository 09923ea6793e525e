import { commonRanges, nextItem, only, part, survey, trip, wavesOf, work, worth } from './foresight.js';
import { leagueBot, least } from './kit.js';

/** Hoards knights, lets the rival pay for a castle, and lands on the survivors just after it falls. */
export default leagueBot({
  ranges: {
    ...commonRanges,
    caution: [0, 1.5],
    hoard: [0, 12],
    carrion: [0, 4000],
    haste: [5, 100],
    rich: [0, 400],
  },
  settings: {
    original: {
      guard: 4.12,
      caution: 1.29,
      horizon: 20,
      home: 1.73,
      levels: 1.37,
      first: 0,
      growth: 0.9,
      margin: 0,
      wary: 0.3,
      hoard: 12,
      carrion: 1330,
      haste: 40,
      rich: 50,
    },
    siege: {
      guard: 2.44,
      caution: 0.8,
      horizon: 5.86,
      home: 7.98,
      levels: 8.71,
      first: 2,
      growth: 0.505,
      margin: 0,
      wary: 0.653,
      hoard: 2.01,
      carrion: 2470,
      haste: 30,
      rich: 156,
    },
  },
  play(snapshot, settings) {
    const map = survey(snapshot, settings);
    const orders = map.mine.flatMap((castle) => {
      // Knights break on pikes, so where there are pikes a full hoard is followed by catapults.
      const troop = map.numbers.pikes && castle.troops.knight >= settings.hoard ? 'catapult' : 'knight';
      return work(map, castle, nextItem(map, castle, settings, troop));
    });
    for (const castle of map.mine) {
      const free = map.surplus(castle);
      const bands = [only(free, 'knight'), only(free, 'catapult'), free].flatMap((band) => [
        part(band, 0.5),
        band,
      ]);
      const strikes = map.wanted().flatMap((target) => {
        const { falls, owner } = map.futures[target.id];
        const isCarrion = falls < Infinity;
        const isTooSoon = isCarrion && target.owner === null && trip(map, castle, target, 'knight') <= falls;
        if (target === castle || isTooSoon) return [];
        const wins = (band) => map.wins(target, wavesOf(map, castle, target, band));
        if (!wins(free)) return [];
        const troops = bands.find(wins);
        const turns = trip(map, castle, target, troops.catapult ? 'catapult' : 'knight');
        const prize =
          settings.rich * target.level + (owner === null ? 0 : settings.carrion * (isCarrion ? 1 : 0.5));
        return [{ target, troops, cost: worth(map, troops) + settings.haste * turns - prize }];
      });
      const strike = least(strikes, ({ cost }) => cost);
      if (strike) orders.push(...map.send(castle, strike.target, strike.troops));
      else orders.push(...map.send(castle, perch(map, castle), free));
    }
    return orders;
  },
});

/** The next safe castle on the way to the rival, from which a strike is short. The foremost has none. */
function perch(map, castle) {
  const reach = (from) =>
    Math.min(
      ...map.others.map((other) => trip(map, from, other, 'spearman') * (other.owner === null ? 2 : 1)),
    );
  const ahead = map.mine.filter(
    (own) => map.futures[own.id].owner === map.seat && reach(own) < reach(castle),
  );
  return least(ahead, (own) => trip(map, castle, own, 'spearman') + reach(own));
}
