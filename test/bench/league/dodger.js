import { commonRanges, nextItem, only, survey, trip, wavesOf, work } from './foresight.js';
import { leagueBot, least, PACE, TROOPS } from './kit.js';

/**
 * Slips out of a doomed castle at the last moment, for one that the attacker has left bare or for a neighbour,
 * and comes back when the victors are few.
 */
export default leagueBot({
  ranges: { ...commonRanges, troop: [0.6, 2], nerve: [1, 4], skittish: [0, 1], rival: [0, 40], rich: [0, 5] },
  settings: {
    original: {
      guard: 1,
      caution: 0.3,
      horizon: 42.3,
      home: 1,
      levels: 5.09,
      first: 0,
      growth: 0.9,
      margin: 0,
      wary: 0.976,
      troop: 1.64,
      nerve: 3.68,
      skittish: 0.158,
      rival: 10,
      rich: 0.5,
    },
    siege: {
      guard: 0.681,
      caution: 0.496,
      horizon: 42.1,
      home: 5.92,
      levels: 6.38,
      first: 2,
      growth: 1.21,
      margin: 0,
      wary: 0.323,
      troop: 1.47,
      nerve: 1.12,
      skittish: 1,
      rival: 10,
      rich: 3,
    },
  },
  play(snapshot, settings) {
    const map = survey(snapshot, settings);
    return map.mine.flatMap((castle) => {
      const orders = work(map, castle, nextItem(map, castle, settings, TROOPS[Math.round(settings.troop)]));
      const isImminent = map.waves[castle.id].some(
        ({ owner, turns }) => owner !== map.seat && turns <= settings.nerve * PACE,
      );
      const isDoomed = map.futures[castle.id].owner !== map.seat;
      const wouldLoseRiders = map.coming[castle.id].theirs > map.health(only(castle.troops, 'spearman'));
      const fleeing = isImminent && (isDoomed || (wouldLoseRiders && settings.skittish > 0.5));
      const troops = fleeing && isDoomed ? castle.troops : map.surplus(castle);

      const cost = (target) =>
        trip(map, castle, target, 'spearman') -
        settings.rich * target.level -
        (map.futures[target.id].owner === null ? 0 : settings.rival);
      const target = map
        .wanted()
        .filter((other) => other !== castle)
        .sort((a, b) => cost(a) - cost(b))
        .find((other) => map.wins(other, wavesOf(map, castle, other, troops)));
      if (target) return [...orders, ...map.send(castle, target, troops)];

      // With nothing to take, it closes up on a stronger neighbour, so that the next blow is a heavier one.
      const shelters = map.mine.filter(
        (own) =>
          own !== castle &&
          map.futures[own.id].falls === Infinity &&
          (fleeing || map.health(map.futures[own.id].troops) > map.health(castle.troops)),
      );
      return [
        ...orders,
        ...map.send(
          castle,
          least(shelters, (own) => trip(map, castle, own, 'knight')),
          troops,
        ),
      ];
    });
  },
});
