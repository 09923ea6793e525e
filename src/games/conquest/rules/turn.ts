import { attackRank, fight } from './combat.ts';
import { recordHistory } from './history.ts';
import { march } from './marching.ts';
import { cancelAll, income, produce } from './production.ts';
import type { RoadFinder } from './routes.ts';
import { applyStandingOrders } from './standing.ts';
import { total } from './troops.ts';
import { TROOPS, type Castle, type ConquestState, type Emit, type Troop, type Troops } from './types.ts';

type Field = Pick<ConquestState, 'numbers' | 'dukes' | 'turn'>;

function assault(state: Field, castle: Castle, attacker: number, troops: Troops, emit: Emit) {
  const { id, owner: defender } = castle;
  const { survivors, garrison, taken } = fight(state.numbers, troops, castle);
  if (total(castle.troops)) {
    const fallen = total(troops) - total(survivors);
    const slain = total(castle.troops) - total(garrison.troops);
    emit({ type: 'battle', castle: id, attacker, defender, fallen, slain });
  }
  castle.troops = taken ? survivors : garrison.troops;
  castle.wounds = garrison.wounds;
  if (!taken) return;
  castle.owner = attacker;
  castle.dukeName = state.dukes[attacker].name;
  cancelAll(castle);
  castle.train = castle.rally = null;
  emit({ type: 'capture', castle: id, previousOwner: defender, owner: attacker });
}

/** Settles one turn's arrivals at a castle, given by duke. */
export function receive(state: Field, castle: Castle, groups: Map<number, Troops>, emit: Emit) {
  const { owner } = castle;
  const rank = (seat: number) =>
    seat === owner ? -Infinity : attackRank(seat, state.dukes.length, state.turn);
  for (const [seat, troops] of [...groups].sort(([a], [b]) => rank(a) - rank(b))) {
    if (seat === owner) for (const troop of TROOPS) castle.troops[troop] += troops[troop];
    else assault(state, castle, seat, troops, emit);
  }
}

function checkEnd(state: ConquestState, emit: Emit) {
  const standing = new Set<number | null>();
  for (const castle of state.castles) standing.add(castle.owner);
  for (const army of state.armies) standing.add(army.owner);
  for (const duke of state.dukes) {
    if (duke.out || standing.has(duke.id)) continue;
    duke.out = true;
    emit({ type: 'out', duke: duke.id });
  }
  // Neutrals count as one more side, so a lone duke wins only once they are gone.
  if (standing.size === 1) [state.winner] = standing;
}

/** Plays one turn, without the NPCs. Their orders cannot change who is out, so they may follow the check. */
export function playTurn(state: ConquestState, roadBetween: RoadFinder, emit: Emit): void {
  const fresh = new Map<Castle, Troop>();
  state.turn++;
  for (const castle of state.castles) {
    castle.gold += income(state.numbers, castle);
    const item = produce(castle, emit);
    if (item && item !== 'level') fresh.set(castle, item);
  }
  for (const [id, groups] of march(state)) receive(state, state.castles[id], groups, emit);
  applyStandingOrders(state, roadBetween, fresh);
  checkEnd(state, emit);
  recordHistory(state);
}
