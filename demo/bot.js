// A small conquest bot to start from. Try it: npx dukes-of-the-realm simulate ./bot.js easy

const sum = (troops, worth) =>
  Object.entries(troops).reduce((all, [kind, count]) => all + count * worth(kind), 0);
const apart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** Trains spearmen everywhere, and sends a whole garrison at the nearest castle that it clearly outweighs. */
export default function bot({ seat, castles, armies, numbers }) {
  const orders = [];
  for (const home of castles.filter(({ owner }) => owner === seat)) {
    if (!home.train) orders.push({ type: 'standing', castle: home.id, train: 'spearman' });

    const damage = sum(home.troops, (kind) => numbers.troops[kind].damage);
    const [target] = castles
      .filter(
        ({ owner, id }) => owner !== seat && !armies.some((army) => army.owner === seat && army.to === id),
      )
      .filter(({ troops }) => damage > 1.5 * sum(troops, (kind) => numbers.troops[kind].health) + 5)
      .sort((a, b) => apart(a, home) - apart(b, home));
    if (target) orders.push({ type: 'send', from: home.id, to: target.id, troops: home.troops });
  }
  return orders;
}
