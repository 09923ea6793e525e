import { apart, build, leagueBot, least, march, spare, TROOPS } from './kit.js';

const one = (troop) => ({ spearman: 0, knight: 0, catapult: 0, [troop]: 1 });

/** Trains what hurts its nearest neighbour most for the price, and empties a castle at the nearest that it can take. */
export default leagueBot({
  ranges: { guard: [0, 8], levels: [1, 8], odds: [0.8, 2], margin: [0, 12] },
  settings: {
    original: { guard: 0, levels: 1, odds: 1.2, margin: 9.31 },
    siege: { guard: 2.54, levels: 3.71, odds: 1.2, margin: 4 },
  },
  play(map, settings) {
    return map.mine.flatMap((castle) => {
      const nearest = least(map.others, (other) => apart(castle, other));
      if (!nearest) return [];
      const troop = least(TROOPS, (name) => map.kinds[name].cost / map.hurt(one(name), nearest));
      const troops = spare(map, castle, settings.guard);
      const isWeak = (other) =>
        !map.coming[other.id].ours &&
        map.hurt(troops, other) >
          settings.odds * map.health(other.troops) + settings.margin * map.kinds.spearman.health;
      const target = least(map.others.filter(isWeak), (other) => apart(castle, other));
      return [...build(map, castle, settings, troop), ...march(map, castle, target, troops)];
    });
  },
});
