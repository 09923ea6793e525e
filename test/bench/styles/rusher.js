const apart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** Trains only knights, and throws each pair at the nearest rival castle. Neutrals wait until none is left. */
export default function rusher({ seat, castles, numbers }) {
  const others = castles.filter(({ owner }) => owner !== seat);
  const rivals = others.filter(({ owner }) => owner !== null);
  const orders = [];
  for (const castle of castles) {
    if (castle.owner !== seat) continue;
    if (!castle.queue.length && castle.gold >= numbers.troops.knight.cost) {
      orders.push({ type: 'train', castle: castle.id, troop: 'knight' });
    }
    const [target] = (rivals.length ? rivals : others).sort((a, b) => apart(castle, a) - apart(castle, b));
    if (target && castle.troops.knight >= 2) {
      orders.push({ type: 'send', from: castle.id, to: target.id, troops: castle.troops });
    }
  }
  return orders;
}
