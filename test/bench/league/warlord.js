import { apart, build, leagueBot, least, march, spare, sum, TROOPS } from './kit.js';

/** Gathers all but its guards into one host, which goes from castle to castle, taking most levels for the march. */
export default leagueBot({
  ranges: { guard: [0, 8], levels: [1, 8], troop: [0, 2], odds: [0.9, 2], margin: [0, 10], rival: [0.3, 4] },
  settings: {
    original: { guard: 4, levels: 1, troop: 1, odds: 1.3, margin: 2, rival: 1 },
    siege: { guard: 5.53, levels: 2.99, troop: 0.5, odds: 1.3, margin: 7.05, rival: 1 },
  },
  play(map, settings) {
    const host = (castle) => spare(map, castle, settings.guard);
    const camp = least(
      map.mine,
      (castle) => -sum(TROOPS, (name) => host(castle)[name] * map.kinds[name].cost),
    );
    const isWeak = (other) =>
      !map.coming[other.id].ours &&
      map.hurt(host(camp), other) >
        settings.odds * map.health(other.troops) + settings.margin * map.kinds.spearman.health;
    const cost = (other) => apart(camp, other) / other.level / (other.owner === null ? 1 : settings.rival);
    return map.mine.flatMap((castle) => [
      ...build(map, castle, settings, TROOPS[Math.round(settings.troop)]),
      ...march(map, castle, castle === camp ? least(map.others.filter(isWeak), cost) : camp, host(castle)),
    ]);
  },
});
