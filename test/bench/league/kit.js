// What the league's bots share. A bot sees only its snapshot, never reads a rival's queue, and acts every 5 turns.
export const PACE = 5;
export const TROOPS = ['spearman', 'knight', 'catapult'];

export const apart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
export const headcount = (troops) => troops.spearman + troops.knight + troops.catapult;
export const sum = (list, value) => list.reduce((all, item) => all + value(item), 0);

export function least(list, cost) {
  let [best, lowest] = [undefined, Infinity];
  for (const item of list) {
    const each = cost(item);
    if (each < lowest) [best, lowest] = [item, each];
  }
  return best;
}

/** A snapshot, with the sums that most styles need. */
export function readMap(snapshot) {
  const { seat, castles, armies, numbers } = snapshot;
  const { troops: kinds, walls, pikes } = numbers;
  const health = (troops) => sum(TROOPS, (name) => troops[name] * kinds[name].health);
  const hurt = (troops, castle) => {
    const charge = castle.troops.spearman ? 1 - pikes / 100 : 1;
    const melee = troops.spearman * kinds.spearman.damage + charge * troops.knight * kinds.knight.damage;
    return melee / (1 + (walls * castle.level) / 100) + troops.catapult * kinds.catapult.damage;
  };
  // By castle: the health that is coming to hold it, and the damage that is coming from this seat and from others.
  const coming = castles.map(() => ({ relief: 0, ours: 0, theirs: 0 }));
  for (const { owner, to, waiting, marching } of armies) {
    const [target, totals] = [castles[to], coming[to]];
    if (owner === target.owner) totals.relief += health(waiting) + health(marching);
    else totals[owner === seat ? 'ours' : 'theirs'] += hurt(waiting, target) + hurt(marching, target);
  }
  return {
    ...snapshot,
    kinds,
    health,
    hurt,
    coming,
    mine: castles.filter(({ owner }) => owner === seat),
    others: castles.filter(({ owner }) => owner !== seat),
    /** The health that a castle will be short of, or have left if this is negative. */
    danger: ({ id, troops }) => coming[id].theirs - health(troops) - coming[id].relief,
    /** The damage that it still takes to win a castle, if its owner trains for some turns more. */
    need: ({ id, owner, level, troops }, turns = 0) =>
      Math.abs(health(troops) + coming[id].relief - coming[id].theirs) -
      coming[id].ours +
      (owner === null
        ? 0
        : (turns * kinds.spearman.health * (1 + (numbers.drill * (level - 1)) / 100)) / kinds.spearman.turns),
  };
}

/** Spearmen when in danger or short of a guard, then levels up to `levels`, then the troop that it likes. */
export function build(map, castle, { guard, levels }, troop) {
  const { id, troops, level, gold, queue } = castle;
  if (sum(queue, ({ duration, elapsed }) => duration - elapsed) >= PACE) return [];
  const isWanted = map.danger(castle) >= 0 && map.coming[id].theirs > 0;
  const item =
    isWanted || troops.spearman < Math.round(guard)
      ? 'spearman'
      : level < Math.round(levels)
        ? 'level'
        : troop;
  if (item === 'level') {
    return !queue.length && gold >= map.numbers.levelCost * level ? [{ type: 'upgrade', castle: id }] : [];
  }
  return gold >= map.kinds[item].cost ? [{ type: 'train', castle: id, troop: item }] : [];
}

/** A castle's troops beyond its guard, or none while it would fall without them. */
export function spare(map, { id, troops }, guard) {
  const keep = Math.max(Math.round(guard), Math.ceil(map.coming[id].theirs / map.kinds.spearman.health));
  if (keep > troops.spearman && map.coming[id].theirs) return { spearman: 0, knight: 0, catapult: 0 };
  return { ...troops, spearman: Math.max(0, troops.spearman - keep) };
}

/** Orders a march, and counts it among what is coming. */
export function march(map, from, to, troops) {
  if (!to || !headcount(troops)) return [];
  if (to.owner === map.seat) map.coming[to.id].relief += map.health(troops);
  else map.coming[to.id].ours += map.hurt(troops, to);
  return [{ type: 'send', from: from.id, to: to.id, troops }];
}

/**
 * Makes a bot of a style. `ranges` has each setting's least and greatest value, for `evolve.js`, and `settings`
 * has the values by rule set. `bot.with(settings)` is the same style with other values.
 */
export function leagueBot(style) {
  const playWith = (choose) =>
    Object.assign(
      (snapshot) => (snapshot.turn % PACE ? [] : style.play(readMap(snapshot), choose(snapshot))),
      {
        pace: PACE,
      },
    );
  return Object.assign(
    playWith(({ rules }) => style.settings[rules]),
    style,
    { with: (settings) => playWith(() => settings) },
  );
}
