import { apart, build, leagueBot, least, march, spare } from './kit.js';

/** Trains only knights, and throws each band at the rival's nearest weak castle. Neutrals wait until none is left. */
export default leagueBot({
  ranges: { guard: [0, 6], levels: [1, 6], band: [1, 10], weakness: [0, 10] },
  settings: {
    original: { guard: 1.12, levels: 1, band: 1.22, weakness: 0 },
    siege: { guard: 0, levels: 4.13, band: 2, weakness: 9.8 },
  },
  play(map, settings) {
    const rivals = map.others.filter(({ owner }) => owner !== null);
    return map.mine.flatMap((castle) => {
      const cost = (other) =>
        apart(castle, other) + (settings.weakness * map.health(other.troops)) / map.kinds.spearman.health;
      const target =
        castle.troops.knight >= Math.round(settings.band) && least(rivals.length ? rivals : map.others, cost);
      return [
        ...build(map, castle, settings, 'knight'),
        ...march(map, castle, target, spare(map, castle, settings.guard)),
      ];
    });
  },
});
