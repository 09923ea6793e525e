import { apart, build, leagueBot, least, march, spare, TROOPS } from './kit.js';

/** Expands to a few castles, then sends knights at whichever castle will be weakest when they arrive. */
export function snipe(map, settings) {
  const { health } = map.kinds.spearman;
  const isExpanding = map.mine.length < Math.round(settings.castles);
  return map.mine.flatMap((castle) => {
    const troops = spare(map, castle, settings.guard);
    const need = (other) =>
      map.need(other, (settings.growth * apart(castle, other)) / 4) + settings.margin * health;
    const target = least(
      map.others.filter((other) => need(other) > 0 && map.hurt(troops, other) > need(other)),
      (other) =>
        need(other) / health +
        settings.distance * apart(castle, other) -
        (other.owner === null ? 0 : settings.rival),
    );
    return [
      ...build(
        map,
        castle,
        settings,
        isExpanding ? TROOPS[Math.round(settings.first)] : TROOPS[Math.round(settings.troop)],
      ),
      ...march(map, castle, target, troops),
    ];
  });
}

export const ranges = {
  guard: [0, 8],
  levels: [1, 8],
  castles: [1, 5],
  first: [0, 2],
  troop: [1, 2],
  growth: [0, 1.5],
  margin: [0, 10],
  distance: [0, 1],
  rival: [-10, 30],
};

export default leagueBot({
  ranges,
  settings: {
    original: {
      guard: 0,
      levels: 1,
      castles: 2,
      first: 0,
      troop: 1,
      growth: 0.7,
      margin: 1,
      distance: 0.2,
      rival: 10,
    },
    siege: {
      guard: 2,
      levels: 4,
      castles: 3,
      first: 2,
      troop: 1,
      growth: 0.5,
      margin: 1,
      distance: 0.2,
      rival: 10,
    },
  },
  play: snipe,
});
