import { apart, build, leagueBot, least, march, spare, TROOPS } from './kit.js';

/** Never idle: each new troop leaves at once for the cheapest rich castle. */
export default leagueBot({
  ranges: {
    guard: [0, 8],
    levels: [1, 8],
    troop: [0, 2],
    distance: [0, 2],
    margin: [0, 20],
    rival: [0.3, 3],
  },
  settings: {
    original: { guard: 0, levels: 1, troop: 0, distance: 0.2, margin: 4, rival: 1 },
    siege: { guard: 2, levels: 4, troop: 1.08, distance: 0.2, margin: 4, rival: 0.564 },
  },
  play(map, settings) {
    const { health } = map.kinds.spearman;
    return map.mine.flatMap((castle) => {
      const left = (other) => map.need(other, apart(castle, other) / 4) / health + settings.margin;
      const cost = (other) =>
        ((left(other) + settings.distance * apart(castle, other)) *
          (other.owner === null ? 1 : settings.rival)) /
        Math.min(other.level + other.gold / 2000, 3);
      const target =
        least(
          map.others.filter((other) => left(other) > 0),
          cost,
        ) ?? least(map.others, (other) => apart(castle, other));
      return [
        ...build(map, castle, settings, TROOPS[Math.round(settings.troop)]),
        ...march(map, castle, target, spare(map, castle, settings.guard)),
      ];
    });
  },
});
