import { apart, build, leagueBot, least, march, TROOPS } from './kit.js';

/** Builds levels behind spearmen, who never leave. The rest march only when they are far more than is needed. */
export default leagueBot({
  ranges: { guard: [1, 8], levels: [1, 10], troop: [1, 2], odds: [1, 3] },
  settings: {
    original: { guard: 5, levels: 3, troop: 2, odds: 2 },
    siege: { guard: 5, levels: 5.11, troop: 1.26, odds: 1.93 },
  },
  play(map, { guard, levels, troop, odds }) {
    return map.mine.flatMap((castle) => {
      const troops = { ...castle.troops, spearman: 0 };
      const isWeak = (other) =>
        !map.coming[other.id].ours && map.hurt(troops, other) > odds * map.health(other.troops);
      const target = least(map.others.filter(isWeak), (other) => apart(castle, other));
      return [
        ...build(map, castle, { guard: guard * castle.level, levels }, TROOPS[Math.round(troop)]),
        ...march(map, castle, target, troops),
      ];
    });
  },
});
