import { blow } from '../rules/combat.ts';
import { health } from '../rules/forecast.ts';
import { arrivalTurn, travelTurns } from '../rules/marching.ts';
import { noTroops, total } from '../rules/troops.ts';
import { TROOPS, type Castle, type ConquestCommand, type Troop, type Troops } from '../rules/types.ts';
import type { Council } from './council.ts';
import { output } from './economy.ts';

/** Foreign castles that each own castle considers attacking. */
const TARGETS = 4;
/** The duke will march this many cells further to meet one spearman less. */
const CELLS_PER_SPEARMAN = 6;

/** Troops of one kind in one castle, and the turns that they need to reach some other. */
interface Band {
  from: Castle;
  troop: Troop;
  count: number;
  turns: number;
}

/** The troops that can leave a castle without its falling to those on the road. */
function spareTroops(council: Council, castle: Castle): Troops {
  const { falls, ebb } = council.future(castle);
  const { caution } = council.traits;
  const guard = caution * council.menace(castle);
  let room = falls ? 0 : Math.min(ebb - 1, health(council, castle) + total(castle.wounds) - guard);
  const spare = noTroops();
  for (const troop of [...TROOPS].reverse()) {
    const { health } = council.numbers.troops[troop];
    spare[troop] = Math.max(0, Math.min(castle.troops[troop], Math.floor(room / health)));
    room -= spare[troop] * health;
  }
  return spare;
}

/** Every march that a duke orders now: relief first, then attacks, then reserves. */
export function campaign(council: Council): ConquestCommand[] {
  const { numbers, turn, seat, traits, owned, near, distance, future, punch } = council;
  const { spearman } = numbers.troops;
  const mine = ({ owner }: Castle) => owner === seat;
  const foreign = (castle: Castle) => !mine(castle) && (turn >= traits.truce || castle.owner === null);
  const spare: Troops[] = [];
  for (const castle of owned) spare[castle.id] = spareTroops(council, castle);
  const orders = new Map<string, ConquestCommand & { type: 'send' }>();

  function send({ id: from }: Castle, { id: to }: Castle, troop: Troop, count: number) {
    const order = orders.get(`${from} ${to}`) ?? { type: 'send', from, to, troops: {} };
    orders.set(`${from} ${to}`, order);
    order.troops[troop] = (order.troops[troop] ?? 0) + count;
  }

  /** Sets aside the quickest troops that together meet a need, or none if all of them fall short. */
  function muster(to: Castle, worth: (band: Band) => number, need: (turns: number) => number): Band[] {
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
      const wanted = Math.ceil((need(band.turns) - found) / each);
      if (!each) continue;
      if (wanted <= 0) break;
      chosen.push(band);
      found += band.count * each;
      if (wanted > band.count) continue;
      band.count = wanted;
      for (const { from, troop, count } of chosen) spare[from.id][troop] -= count;
      return chosen;
    }
    return [];
  }

  const targets = new Set<Castle>();
  for (const castle of owned) {
    for (const target of near(castle, TARGETS, foreign)) targets.add(target);
    const { castle: end, falls } = future(castle);
    if (mine(end) || !traits.defends) continue;
    const relief = muster(
      castle,
      ({ troop, turns }) => (turn + turns < falls ? numbers.troops[troop].health : 0),
      () => blow(numbers, end.troops, castle) + 1,
    );
    for (const { from, troop, count } of relief) send(from, castle, troop, count);
    if (!relief.length) targets.add(castle);
  }

  const prospects = [...targets].map((castle) => {
    // Only the cunning reckon with what rivals have on the road.
    const { castle: end, falls } = future(castle);
    const seen = traits.cunning || mine(end) || mine(castle) || end.owner === castle.owner ? end : castle;
    // The wave that kills the last defender may die with it, so another must follow.
    const garrison = mine(seen)
      ? -blow(numbers, seen.troops, castle)
      : health(council, seen) + 1 + (total(seen.troops) && numbers.doorRate * punch('spearman', seen));
    const held = castle.owner !== null || (!mine(seen) && seen.owner !== null);
    const need = garrison + traits.caution * council.menace(castle);
    const [base = castle] = near(castle, 1, mine);
    const cells = base === castle ? 0 : distance(base, castle);
    const prize = output(council, castle.level, castle.gold) * (held ? 2 : 1);
    const effort = (Math.max(0, need) / spearman.health + cells / CELLS_PER_SPEARMAN) / prize;
    return { castle, seen, need, held, effort, after: mine(seen) || seen === castle ? 0 : falls + 1 - turn };
  });

  let attacks = traits.attacks;
  for (const { castle, seen, need, held, after } of prospects.sort((a, b) => a.effort - b.effort)) {
    // A duke trains on while we march.
    const growth = held ? (output(council, castle.level, castle.gold) / spearman.cost) * spearman.health : 0;
    const bands = muster(
      castle,
      ({ troop }) => punch(troop, seen),
      (turns) => need + growth * (turns + traits.pace),
    );
    if (!bands.length) continue;
    let landing = Math.max(after, ...bands.map((band) => band.turns));
    for (const { owner, columns, distance } of held ? council.inbound(castle) : []) {
      if (owner === seat) landing = Math.max(landing, arrivalTurn(numbers, columns[0], distance) - turn);
    }
    // Nearer bands stay set aside, and leave at a later look so that all land together.
    for (const { from, troop, count, turns } of bands) {
      const due = turns + 1 >= after && (!held || turns + traits.pace > landing);
      if (due || !traits.cunning) send(from, castle, troop, count);
    }
    if (!--attacks) break;
  }

  for (const castle of traits.cunning ? owned : []) {
    if (total(spare[castle.id]) < numbers.doorRate) continue;
    const [enemy] = near(castle, 1, foreign);
    if (!enemy) break;
    const [front] = near(enemy, 1, mine);
    const way = distance(castle, enemy);
    // A step that leads straight towards the enemy costs the attack no time.
    const [step] = near(castle, traits.allies, mine).filter(
      (other) =>
        front !== castle &&
        distance(other, enemy) < way - 10 &&
        distance(castle, other) + distance(other, enemy) < 1.3 * way + 10,
    );
    for (const troop of TROOPS) {
      if (step && spare[castle.id][troop]) send(castle, step, troop, spare[castle.id][troop]);
    }
  }
  return [...orders.values()];
}
