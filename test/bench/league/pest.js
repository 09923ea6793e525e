import { leagueBot, least, march } from './kit.js';
import { ranges, snipe } from './sniper.js';

/** Keeps one spearman always marching on the rival's home, to see whether that freezes it. Else a sniper. */
export default leagueBot({
  ranges,
  settings: {
    original: {
      guard: 0.62,
      levels: 1,
      castles: 3.1,
      first: 1.1,
      troop: 1,
      growth: 1.25,
      margin: 2,
      distance: 0.3,
      rival: 0,
    },
    siege: {
      guard: 2,
      levels: 5,
      castles: 5,
      first: 2,
      troop: 2,
      growth: 0.5,
      margin: 2,
      distance: 0.3,
      rival: 0,
    },
  },
  play(map, settings) {
    // Homes come first in the list of castles.
    const home = map.others.find(({ owner }) => owner !== null);
    const from = least(
      map.mine.filter(({ troops }) => troops.spearman),
      ({ troops }) => -troops.spearman,
    );
    const isPestered = map.armies.some(({ owner, to }) => owner === map.seat && to === home?.id);
    if (!home || !from || isPestered) return snipe(map, settings);
    const left = { ...from, troops: { ...from.troops, spearman: from.troops.spearman - 1 } };
    return [
      ...march(map, from, home, { spearman: 1, knight: 0, catapult: 0 }),
      ...snipe({ ...map, mine: map.mine.map((castle) => (castle === from ? left : castle)) }, settings),
    ];
  },
});
