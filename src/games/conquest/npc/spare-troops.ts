import { health } from '../rules/forecast.ts';
import { travelTurns } from '../rules/marching.ts';
import { noTroops, total } from '../rules/troops.ts';
import { TROOPS, type Castle, type ConquestCommand, type Troop, type Troops } from '../rules/types.ts';
import type { Situation } from './situation.ts';

/** Troops of one kind in one castle, and the turns that they need to reach some other. */
interface Band {
  from: Castle;
  troop: Troop;
  count: number;
  turns: number;
}

/** The troops that can leave a castle without its falling to those on the road. */
function spareTroops(situation: Situation, castle: Castle): Troops {
  const { falls, lowestHealth } = situation.future(castle);
  let room = falls ? 0 : Math.min(lowestHealth - 1, health(situation, castle) + total(castle.wounds));
  const spare = noTroops();
  for (const troop of [...TROOPS].reverse()) {
    const { health } = situation.numbers.troops[troop];
    spare[troop] = Math.max(0, Math.min(castle.troops[troop], Math.floor(room / health)));
    room -= spare[troop] * health;
  }
  return spare;
}

/** Keeps count of a duke's spare troops, by castle, while one turn's marches are ordered. */
export function trackSpareTroops(situation: Situation) {
  const { numbers, seat, traits, owned, near, distance } = situation;
  const mine = ({ owner }: Castle) => owner === seat;
  const spare: Troops[] = [];
  for (const castle of owned) spare[castle.id] = spareTroops(situation, castle);
  const orders = new Map<string, ConquestCommand & { type: 'send' }>();

  function send({ id: from }: Castle, { id: to }: Castle, troop: Troop, count: number) {
    const order = orders.get(`${from} ${to}`) ?? { type: 'send', from, to, troops: {} };
    orders.set(`${from} ${to}`, order);
    order.troops[troop] = (order.troops[troop] ?? 0) + count;
  }

  /**
   * Sets aside the quickest troops that together meet a need, or none if all of them fall short.
   * The last band is cut down to what is needed, unless it is to go `whole`.
   */
  function muster(
    to: Castle,
    worth: (band: Band) => number,
    need: (band: Band) => number,
    whole?: boolean,
  ): Band[] {
    const bands: Band[] = [];
    for (const from of near(to, traits.allies, mine)) {
      for (const troop of TROOPS) {
        const count = spare[from.id][troop];
        if (count) bands.push({ from, troop, count, turns: travelTurns(numbers, troop, distance(from, to)) });
      }
    }
    const chosen: Band[] = [];
    let found = 0;
    for (const band of bands.sort((a, b) => a.turns - b.turns)) {
      const each = worth(band);
      const wanted = Math.ceil((need(band) - found) / each);
      if (!each) continue;
      if (wanted <= 0) break;
      chosen.push(band);
      found += band.count * each;
      if (wanted > band.count) continue;
      if (!whole) band.count = wanted;
      for (const { from, troop, count } of chosen) spare[from.id][troop] -= count;
      return chosen;
    }
    return [];
  }

  return { spare, orders, send, muster };
}
