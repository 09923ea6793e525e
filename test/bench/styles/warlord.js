const apart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/**
 * Keeps four spearmen in each castle and gathers all else into one host, which goes from castle to castle,
 * taking the one with most levels for the march. Where levels speed training, it builds up to level 2.
 */
export default function warlord({ seat, castles, armies, numbers }) {
  const { troops: kinds, walls, pikes, drill } = numbers;
  const sum = (troops, each) => Object.keys(kinds).reduce((all, name) => all + troops[name] * each(name), 0);
  const host = ({ troops }) => ({ ...troops, spearman: Math.max(0, troops.spearman - 4) });
  const force = (castle, { level, troops }) =>
    sum(host(castle), (name) => {
      const share = name === 'knight' && troops.spearman ? 100 - pikes : 100;
      return kinds[name].damage * (name === 'catapult' ? 1 : share / (100 + walls * level));
    });
  const size = (castle) => sum(host(castle), (name) => kinds[name].cost);
  const owned = castles.filter(({ owner }) => owner === seat).sort((a, b) => size(b) - size(a));
  const [camp] = owned;
  if (!camp) return [];

  const orders = [];
  for (const castle of owned) {
    const { id, troops, level, gold, queue } = castle;
    const troop = troops.spearman < 4 ? 'spearman' : walls ? 'catapult' : 'knight';
    if (!queue.length) {
      if (troop !== 'spearman' && drill && level < 2) orders.push({ type: 'upgrade', castle: id });
      else if (gold >= kinds[troop].cost) orders.push({ type: 'train', castle: id, troop });
    }
    if (castle !== camp && size(castle))
      orders.push({ type: 'send', from: id, to: camp.id, troops: host(castle) });
  }
  const appeal = (castle) => castle.level / apart(camp, castle);
  const [target] = castles
    .filter(
      ({ owner, id }) => owner !== seat && !armies.some((army) => army.owner === seat && army.to === id),
    )
    .filter(
      (other) =>
        force(camp, other) >
        1.3 * sum(other.troops, (name) => kinds[name].health) + 2 * kinds.spearman.health,
    )
    .sort((a, b) => appeal(b) - appeal(a));
  if (target) orders.push({ type: 'send', from: camp.id, to: target.id, troops: host(camp) });
  return orders;
}
