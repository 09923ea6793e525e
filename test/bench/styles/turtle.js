const apart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** Builds up to level 3 behind spearmen, who never leave. Catapults march only when twice what is needed. */
export default function turtle({ seat, castles, armies, numbers }) {
  const { troops: kinds } = numbers;
  const health = ({ troops }) => Object.keys(kinds).reduce((sum, k) => sum + troops[k] * kinds[k].health, 0);
  const orders = [];
  for (const castle of castles) {
    if (castle.owner !== seat) continue;
    const { id, troops, level, gold, queue } = castle;
    const troop = troops.spearman < 5 * level + 2 * troops.catapult ? 'spearman' : 'catapult';
    if (!queue.length) {
      if (troop === 'catapult' && level < 3) orders.push({ type: 'upgrade', castle: id });
      else if (gold >= kinds[troop].cost) orders.push({ type: 'train', castle: id, troop });
    }
    const [target] = castles
      .filter((other) => other.owner !== seat && troops.catapult * kinds.catapult.damage > 2 * health(other))
      .filter((other) => !armies.some((army) => army.owner === seat && army.to === other.id))
      .sort((a, b) => apart(castle, a) - apart(castle, b));
    if (target) orders.push({ type: 'send', from: id, to: target.id, troops: { catapult: troops.catapult } });
  }
  return orders;
}
