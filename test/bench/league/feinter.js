import { apart, build, leagueBot, least, march, spare, sum } from './kit.js';

const only = (troop, count) => ({ spearman: 0, knight: 0, catapult: 0, [troop]: count });

/**
 * Fights with two hands. Slow troops march in plain view on the rival's best castle, to draw its relief there.
 * Knights stay at home, and ride together at any other castle that this leaves thin.
 */
export default leagueBot({
  ranges: {
    guard: [0, 20],
    levels: [1, 8],
    share: [0, 1],
    feint: [0.3, 2],
    odds: [1, 2.5],
    wary: [0, 1.5],
    reach: [40, 250],
  },
  settings: {
    original: { guard: 2.57, levels: 1, share: 0.95, feint: 0.3, odds: 1.77, wary: 1.46, reach: 250 },
    siege: { guard: 0, levels: 3.81, share: 0.22, feint: 0.3, odds: 1.46, wary: 0, reach: 232.91 },
  },
  play(map, settings) {
    const { guard, share, feint, odds, wary, reach } = settings;
    const slow = map.numbers.walls ? 'catapult' : 'spearman';
    const free = new Map(map.mine.map((castle) => [castle, spare(map, castle, guard)]));
    const hasRival = map.others.some(({ owner }) => owner !== null);

    /** Sends one kind of troop from the nearest castles, if together they are enough. */
    const strike = (target, troop, factor) => {
      const band = (castle) => only(troop, free.get(castle)[troop]);
      const near = map.mine
        .filter((castle) => free.get(castle)[troop] && (!hasRival || apart(castle, target) <= reach))
        .sort((a, b) => apart(a, target) - apart(b, target));
      if (map.need(target) < 0) return [];
      for (const [index, last] of near.entries()) {
        const need = map.need(target, (wary * apart(last, target)) / map.kinds[troop].speed);
        const party = near.slice(0, index + 1);
        if (sum(party, (castle) => map.hurt(band(castle), target)) <= factor * need + 2) continue;
        return party.flatMap((castle) => {
          const troops = band(castle);
          free.get(castle)[troop] = 0;
          return march(map, castle, target, troops);
        });
      }
      return [];
    };

    const cost = (target) =>
      Math.min(...map.mine.map((castle) => apart(castle, target))) / (target.level + 1);
    const targets = map.others.toSorted((a, b) => cost(a) - cost(b));
    const decoy = least(
      targets.filter(({ owner }) => owner !== null),
      cost,
    );
    const marches = targets.flatMap((target) =>
      target === decoy && target.troops.spearman
        ? strike(target, slow, feint)
        : [...strike(target, 'knight', odds), ...strike(target, slow, odds)],
    );
    const isStable = (index) => index < Math.round(share * map.mine.length);
    return [
      ...map.mine.flatMap((castle, index) => build(map, castle, settings, isStable(index) ? 'knight' : slow)),
      ...marches,
    ];
  },
});
