import { apart, build, leagueBot, least, march, spare, TROOPS } from './kit.js';

/**
 * Holds a line. Castles behind it build levels and pass every troop to the border, which trains the guards and
 * moves on only to a castle next door.
 */
export default leagueBot({
  ranges: {
    guard: [0, 30],
    levels: [1, 8],
    front: [1, 6],
    depth: [1, 2.5],
    reach: [1, 3],
    odds: [1, 2.5],
    wary: [0, 1.5],
  },
  settings: {
    original: { guard: 2.54, levels: 4.57, front: 1, depth: 2.11, reach: 2.72, odds: 2.02, wary: 0.32 },
    siege: { guard: 0, levels: 6.81, front: 6, depth: 1.37, reach: 2, odds: 1.75, wary: 0 },
  },
  play(map, { guard, levels, front, depth, reach, odds, wary }) {
    if (!map.mine.length || !map.others.length) return [];
    const rivals = map.others.filter(({ owner }) => owner !== null);
    const gap = (castle, list) => Math.min(...list.map((other) => apart(castle, other)));
    const exposure = (castle) => gap(castle, rivals.length ? rivals : map.others);
    const line = depth * Math.min(...map.mine.map(exposure));
    const border = map.mine.filter((castle) => exposure(castle) <= line);
    const arm = map.numbers.walls ? 'catapult' : 'knight';
    return map.mine.flatMap((castle) => {
      const isBorder = border.includes(castle);
      const plan = isBorder ? { guard, levels: front } : { guard: 0, levels };
      const troops = spare(map, castle, plan.guard);
      const speed = Math.min(
        4,
        ...TROOPS.filter((name) => troops[name]).map((name) => map.kinds[name].speed),
      );
      const need = (other) => map.need(other, (wary * apart(castle, other)) / speed);
      const nextDoor = reach * gap(castle, map.others);
      const prey = map.others.filter(
        (other) =>
          apart(castle, other) <= nextDoor &&
          need(other) >= 0 &&
          map.hurt(troops, other) > odds * need(other) + 2,
      );
      const failing = map.mine.filter((other) => other !== castle && map.danger(other) > 0);
      const posts = isBorder ? [] : border;
      const load = (post) => map.health(post.troops) + map.coming[post.id].relief;
      const to =
        least([...prey, ...failing], (other) => apart(castle, other)) ??
        least(posts, (post) => apart(castle, post) + load(post) / map.kinds.spearman.health);
      return [...build(map, castle, plan, arm), ...march(map, castle, to, troops)];
    });
  },
});
