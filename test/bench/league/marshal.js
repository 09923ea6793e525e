import { apart, build, headcount, leagueBot, least, march, spare, sum, TROOPS } from './kit.js';

/** Relieves whichever castle is in danger, and attacks from several castles at once. */
export default leagueBot({
  ranges: {
    guard: [0, 8],
    levels: [1, 10],
    troop: [0, 2],
    allies: [2, 6],
    growth: [0, 1.5],
    margin: [0, 10],
    distance: [0, 1],
    rival: [-10, 30],
  },
  settings: {
    original: { guard: 0, levels: 1, troop: 1, allies: 4, growth: 0.7, margin: 2, distance: 0.3, rival: 10 },
    siege: { guard: 2, levels: 5, troop: 2, allies: 4, growth: 0.5, margin: 2, distance: 0.3, rival: 10 },
  },
  play(map, settings) {
    const { health } = map.kinds.spearman;
    const orders = map.mine.flatMap((castle) =>
      build(map, castle, settings, TROOPS[Math.round(settings.troop)]),
    );
    const free = new Map(map.mine.map((castle) => [castle, spare(map, castle, settings.guard)]));
    const alliesOf = (target) =>
      [...free.keys()]
        .filter((castle) => castle !== target && headcount(free.get(castle)))
        .sort((a, b) => apart(a, target) - apart(b, target))
        .slice(0, Math.round(settings.allies));
    const send = (castle, target) => {
      orders.push(...march(map, castle, target, free.get(castle)));
      free.delete(castle);
    };
    for (const castle of map.mine) {
      if (map.danger(castle) <= 0) continue;
      for (const ally of alliesOf(castle))
        if (map.danger(castle) > 0 && apart(ally, castle) < 70) send(ally, castle);
    }
    const attacks = map.others.flatMap((target) => {
      const allies = alliesOf(target);
      const need = (ally) =>
        map.need(target, (settings.growth * apart(ally, target)) / 4) + settings.margin * health;
      const force = (last) => sum(allies.slice(0, last + 1), (ally) => map.hurt(free.get(ally), target));
      const last = allies.findIndex((ally, index) => need(ally) > 0 && force(index) > need(ally));
      if (last < 0) return [];
      const cost = need(allies[last]) / health + settings.distance * apart(allies[last], target);
      return [
        {
          target,
          allies: allies.slice(0, last + 1),
          cost: cost - (target.owner === null ? 0 : settings.rival),
        },
      ];
    });
    const attack = least(attacks, ({ cost }) => cost);
    for (const ally of attack?.allies ?? []) send(ally, attack.target);
    return orders;
  },
});
