import { enlist, muster } from './army.ts';
import { beginWave, resign } from './battle.ts';
import type { DefenseCommand } from './commands.ts';
import type { Front } from './front.ts';
import { middle, placeOf } from './ground.ts';
import { MOST, tabulate, type RaiderKind } from './kinds.ts';
import { cast } from './powers.ts';
import { quote } from './quote.ts';
import { takeSnapshot } from './snapshot.ts';
import { linesOf, pay, sturdinessOf } from './stats.ts';
import type { Building, Deed, DefenseState, Kingdom } from './types.ts';

/** The fields of each order that are recorded. */
const FIELDS: Record<DefenseCommand['type'], string[]> = {
  build: ['kind', 'x', 'y'],
  upgrade: ['id', 'line'],
  repair: ['id'],
  sell: ['id'],
  recruit: ['kind'],
  arm: ['kind'],
  summon: ['hero'],
  rally: ['x', 'y'],
  cast: ['power', 'x', 'y'],
  send: ['kind', 'count'],
  undo: [],
  startWave: [],
  resign: [],
};

function undo(front: Front, kingdom: Kingdom) {
  const { field, state } = front;
  const { id, was, armed, rally } = kingdom.deeds.pop()!;
  kingdom.rally = rally;
  if (armed) kingdom.weapons[armed]--;
  kingdom.army = kingdom.army.filter((fighter) => fighter.id !== id);
  field.buildings = field.buildings.filter((building) => building.id !== id);
  if (was) field.buildings = [...field.buildings, was].sort((a, b) => a.id - b.id);
  else if (id && id === state.lastId) state.lastId--;
  front.rebuilt();
}

/** Sending cannot be undone, so that nobody can make a rival spend on attackers who never come. */
function send({ field, state, emit }: Front, seat: number, kind: RaiderKind, count: number) {
  const kingdom = state.kingdoms[seat];
  const [, raid] = field.raids;
  raid[kind] = (raid[kind] ?? 0) + count;
  kingdom.plunder += count * state.numbers.raiders[kind].income;
  kingdom.deeds = [];
  emit({ type: 'sent', kind, count, seat });
}

/** Carries out an order that has been checked and paid for, and notes in `deed` how to reverse it. */
function carryOut(front: Front, seat: number, order: DefenseCommand, deed: Deed) {
  const { field, state } = front;
  const kingdom = state.kingdoms[seat];
  const sturdiness = (plan: Pick<Building, 'kind' | 'levels'>) =>
    sturdinessOf(state.numbers, kingdom.bonus, plan);
  const announce = (type: 'built' | 'upgraded' | 'repaired' | 'sold', building: Building) => {
    deed.id = building.id;
    front.rebuilt();
    front.emit({ type, kind: building.kind, seat, ...middle(building) });
  };
  if (order.type === 'build') {
    const { kind, x, y } = order;
    const levels = tabulate(linesOf(kind), () => 0);
    const hp = sturdiness({ kind, levels });
    const spent = { gold: deed.gold, food: deed.food };
    const building = {
      id: ++state.lastId,
      kind,
      seat,
      x,
      y,
      hp,
      maxHp: hp,
      levels,
      spent,
      reload: 0,
      stun: 0,
    };
    field.buildings.push(building);
    announce('built', building);
  } else if ('id' in order) {
    const building = field.buildings.find(({ id }) => id === order.id)!;
    deed.was = structuredClone(building);
    if (order.type === 'upgrade') {
      const missing = building.maxHp - building.hp;
      building.levels[order.line]!++;
      pay(building.spent, deed);
      building.maxHp = Math.max(building.maxHp, sturdiness(building));
      building.hp = building.maxHp - missing;
      announce('upgraded', building);
    } else if (order.type === 'repair') {
      building.hp = building.maxHp;
      announce('repaired', building);
    } else {
      field.buildings = field.buildings.filter((other) => other !== building);
      announce('sold', building);
    }
  } else if (order.type === 'recruit' || order.type === 'summon') {
    const kind = order.type === 'summon' ? order.hero : order.kind;
    enlist(state, kingdom, kind, middle(front.castle));
    deed.id = state.lastId;
    if (state.phase === 'building') muster(front);
    front.emit({ type: 'recruited', kind, seat, ...placeOf(kingdom.army.at(-1)!) });
  } else if (order.type === 'arm') {
    deed.armed = order.kind;
    kingdom.weapons[order.kind]++;
  } else if (order.type === 'rally') kingdom.rally = placeOf(order);
  else if (order.type === 'cast') cast(front, seat, order.power, order);
}

export function applyCommand(state: DefenseState, fronts: Front[], given: DefenseCommand, seat: number) {
  const kingdom = state.kingdoms[seat];
  const front = fronts[kingdom.field];
  if (front.field.ending) return 'game-over';
  const { type } = given;
  if (typeof type !== 'string' || !Object.hasOwn(FIELDS, type)) return 'bad-command';
  if (type === 'resign' && state.isMatch) {
    resign(fronts, seat);
    return { type };
  }
  const kept = tabulate(FIELDS[type], (key) => {
    const value = given[key as keyof DefenseCommand] as unknown;
    if (key === 'count' && value === undefined) return 1;
    // JSON knows no -0, and a restored game must equal the one that was saved.
    return value === 0 ? 0 : value;
  });
  const order = { type, ...kept } as DefenseCommand;
  const { cost, refusal } = quote(takeSnapshot(front, seat), order);
  if (refusal) return refusal;

  pay(kingdom, cost, -1);
  if (type === 'startWave') {
    kingdom.ready = true;
    beginWave(state, fronts);
  } else if (type === 'undo') undo(front, kingdom);
  else if (order.type === 'send') send(fronts[1 - seat], seat, order.kind, order.count!);
  else {
    const deed: Deed = { ...cost, id: 0, was: null, armed: null, rally: placeOf(kingdom.rally) };
    carryOut(front, seat, order, deed);
    if (state.phase === 'building') {
      kingdom.deeds.push(deed);
      if (kingdom.deeds.length > MOST.deeds) kingdom.deeds.shift();
    }
  }
  if (state.phase === 'building') muster(front);
  return order;
}
