const apart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/**
 * Keeps every queue busy with the troop that hurts most for its price, and empties a castle at the nearest
 * one that it can take. Where levels speed training, it first builds up to level 3.
 */
export default function expander({ seat, castles, armies, numbers }) {
  const { troops: kinds, walls, pikes, drill } = numbers;
  const names = Object.keys(kinds);
  const sum = (troops, each) => names.reduce((all, name) => all + troops[name] * each(name), 0);
  const hurt = (name, { level, troops }) => {
    const share = name === 'knight' && troops.spearman ? 100 - pikes : 100;
    return kinds[name].damage * (name === 'catapult' ? 1 : share / (100 + walls * level));
  };
  const orders = [];
  for (const castle of castles) {
    if (castle.owner !== seat) continue;
    const { id, troops, level, gold, queue } = castle;
    const others = castles
      .filter((other) => other.owner !== seat)
      .sort((a, b) => apart(castle, a) - apart(castle, b));
    if (!others.length) break;
    const value = (name) => hurt(name, others[0]) / kinds[name].cost;
    const troop = names.reduce((a, b) => (value(b) > value(a) ? b : a));
    if (!queue.length) {
      if (drill && level < 3) orders.push({ type: 'upgrade', castle: id });
      else if (gold >= kinds[troop].cost) orders.push({ type: 'train', castle: id, troop });
    }
    const target = others.find(
      (other) =>
        !armies.some((army) => army.owner === seat && army.to === other.id) &&
        sum(troops, (name) => hurt(name, other)) >
          1.2 * sum(other.troops, (name) => kinds[name].health) + 4 * kinds.spearman.health,
    );
    if (target) orders.push({ type: 'send', from: id, to: target.id, troops });
  }
  return orders;
}
