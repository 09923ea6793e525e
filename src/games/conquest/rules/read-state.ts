import * as v from 'valibot';
import { damaged, demand, demandAtMost, demandKnownVersion, demandShape } from '../../../engine/damage.ts';
import type { DukesError } from '../../../engine/error.ts';
import { keyword, list, whole } from '../../../engine/fields.ts';
import { isRecord, isWhole } from '../../../engine/guards.ts';
import { MAX_NAME } from '../../../engine/text-options.ts';
import { EDITION } from '../npc/edition.ts';
import { MAX_HISTORY } from './history.ts';
import { MAX_CASTLES, MAX_DUKES, MAX_GRID, MAX_TROOPS, MIN_GRID } from './limits.ts';
import { armyTroops, arrivalTurn } from './marching.ts';
import { matchWinner } from './match-rules.ts';
import { MAX_QUEUED } from './orders.ts';
import { price } from './production.ts';
import { checkStoredScenario, STORED_SCENARIO } from './read-scenario.ts';
import { cellsBetween, doorstep, routeLength } from './routes.ts';
import { checkLayout } from './scenario.ts';
import { total } from './troops.ts';
import { CHARACTERS, CONTROLLERS, DOORS, TROOPS } from './types.ts';
import type { Castle, Column, ConquestState } from './types.ts';

/** Far more than play can raise, and few enough that no turn hangs on them. */
const MAX_STORED_TROOPS = 50 * MAX_TROOPS;
/** Ten times those of the rule sets. A battle's rounds grow with the one, and its size with the other. */
const MAX_HEALTH = 100;
const MAX_DOOR_RATE = 30;
/** Each castle repeats its duke's name. This many characters of it still leave a game that can be saved. */
const MAX_NAME_COPIES = 4_000_000;

const natural = whole(0, Number.MAX_SAFE_INTEGER);
const positive = whole(1, Number.MAX_SAFE_INTEGER);
const figure = whole(1, 1_000_000);
const seat = whole(0, MAX_DUKES - 1);
const cell = whole(-1, MAX_GRID);
const byTroop = <T extends v.GenericSchema>(each: T) =>
  v.strictObject({ spearman: each, knight: each, catapult: each });
const bySeat = <T extends v.GenericSchema>(each: T) => list(each, 0, MAX_DUKES);
const troops = byTroop(whole(0, MAX_STORED_TROOPS));

// Keys come in the order in which play creates them, so that a restored game serializes to the same text.
const numbersSchema = v.strictObject({
  troops: byTroop(
    v.strictObject({
      cost: figure,
      turns: figure,
      speed: figure,
      health: whole(1, MAX_HEALTH),
      damage: figure,
    }),
  ),
  income: figure,
  neutralIncome: whole(0, 1_000_000),
  doorRate: whole(1, MAX_DOOR_RATE),
  levelCost: figure,
  levelTurns: figure,
  levelTurnsEach: whole(0, 1_000_000),
  drill: whole(0, 1000),
  walls: whole(0, 1000),
  pikes: whole(0, 100),
  levy: figure,
});

const castleSchema = v.strictObject({
  id: natural,
  name: v.string(),
  x: natural,
  y: natural,
  door: keyword(DOORS),
  owner: v.nullable(seat),
  dukeName: v.string(),
  level: figure,
  gold: natural,
  troops,
  wounds: troops,
  queue: list(
    v.strictObject({
      item: keyword([...TROOPS, 'level']),
      elapsed: natural,
      duration: positive,
      cost: natural,
    }),
    0,
    MAX_QUEUED,
  ),
  train: v.nullable(keyword(TROOPS)),
  rally: v.nullable(natural),
});

const armySchema = v.strictObject({
  owner: seat,
  from: natural,
  to: natural,
  route: list(v.strictTuple([cell, cell]), 2, 4 * MAX_CASTLES),
  distance: positive,
  columns: list(v.strictObject({ troop: keyword(TROOPS), slot: natural, count: positive }), 1, Infinity),
});

const stateSchema = v.strictObject({
  seed: v.string(),
  turn: whole(0, 1e12),
  rules: v.string(),
  numbers: numbersSchema,
  gridWidth: whole(MIN_GRID, MAX_GRID),
  gridHeight: whole(MIN_GRID, MAX_GRID),
  winner: v.nullable(seat),
  dukes: list(
    v.strictObject({
      id: seat,
      name: v.string(),
      controller: keyword(CONTROLLERS),
      out: v.boolean(),
      character: v.optional(keyword(CHARACTERS)),
      resignedOn: v.optional(natural),
    }),
    1,
    MAX_DUKES,
  ),
  castles: list(castleSchema, 1, MAX_CASTLES),
  armies: v.array(armySchema),
  history: list(
    v.strictObject({ turn: natural, castles: bySeat(natural), strength: bySeat(natural) }),
    1,
    MAX_HISTORY,
  ),
  historyStep: positive,
  minds: v.strictObject({
    random: list(whole(-(2 ** 31), 2 ** 31 - 1), 4, 4),
    timers: bySeat(list(natural, 3, 3)),
    edition: v.optional(whole(2, EDITION)),
    grudges: v.optional(bySeat(v.nullable(seat))),
  }),
  isMatch: v.optional(v.literal(true)),
  ...STORED_SCENARIO,
});

function checkCastle({ numbers, castles }: ConquestState, castle: Castle, id: number) {
  demand(castle.id === id, `castles.${id}.id`);
  for (const troop of TROOPS) {
    const mostWounds = castle.troops[troop] ? numbers.troops[troop].health - 1 : 0;
    demand(castle.wounds[troop] <= mostWounds, `castles.${id}.wounds`);
  }
  demand(castle.owner !== null || !castle.queue.length, `castles.${id}.queue`);
  demand(castle.owner !== null || !castle.train, `castles.${id}.train`);
  const { owner, rally } = castle;
  demand(
    rally === null || (owner !== null && rally !== id && castles[rally]?.owner === owner),
    `castles.${id}.rally`,
  );
  let { level } = castle;
  castle.queue.forEach(({ item, elapsed, duration, cost }, index) => {
    const due = price(numbers, { level, queue: [] }, item);
    const valid = cost === due.cost && duration === due.duration && elapsed < (index ? 1 : duration);
    demand(valid, `castles.${id}.queue.${index}`);
    if (item === 'level') level++;
  });
}

function checkArmies({ armies, castles, dukes, numbers, turn, gridWidth, gridHeight }: ConquestState) {
  const onTheWay = armies.reduce((sum, army) => sum + total(armyTroops(army)), 0);
  const everyone = castles.reduce((sum, castle) => sum + total(castle.troops), onTheWay);
  demandAtMost(everyone, MAX_STORED_TROOPS, 'troops');
  // A door never idles while troops wait, so no slot lies further off than there are troops.
  const lastSlot = (turn + 1) * numbers.doorRate + onTheWay;
  armies.forEach(({ owner, from, to, route, distance, columns }, index) => {
    demand(owner < dukes.length, `armies.${index}.owner`);
    demand(from < castles.length, `armies.${index}.from`);
    demand(to < castles.length && to !== from, `armies.${index}.to`);
    demand(
      !cellsBetween(route[0], doorstep(castles[from])) && routeLength(route) === distance,
      `armies.${index}.route`,
    );
    // No shortest road winds this much.
    demandAtMost(distance, 3 * (gridWidth + gridHeight), `armies.${index}.distance`);
    for (const column of columns) {
      const pending = arrivalTurn(numbers, column, distance) > turn;
      demand(pending && column.slot + column.count <= lastSlot, `armies.${index}.columns`);
    }
  });
}

/** Troops pass a door one to a slot, which bounds how many can reach a wall together. */
function checkDoors({ armies, castles }: ConquestState) {
  const doors = castles.map((): (Column & { army: number })[] => []);
  armies.forEach(({ from, columns }, army) => {
    for (const column of columns) doors[from].push({ ...column, army });
  });
  for (const columns of doors) {
    let free = 0;
    for (const { slot, count, army } of columns.sort((a, b) => a.slot - b.slot)) {
      demand(slot >= free, `armies.${army}.columns`);
      free = slot + count;
    }
  }
}

/** Release 0.1.0 took names of any length. One is shortened only if the game could come to be too large to save. */
function shortenNames({ dukes, castles }: ConquestState) {
  const shorten = (name: string) =>
    JSON.stringify(name).length * castles.length > MAX_NAME_COPIES ? name.slice(0, MAX_NAME) : name;
  for (const duke of dukes) duke.name = shorten(duke.name);
  for (const castle of castles) castle.dukeName = shorten(castle.dukeName);
}

function checkDukes(state: ConquestState) {
  const { dukes, castles, armies, winner, history, minds, turn, goal } = state;
  const standing = new Set([...castles, ...armies].map(({ owner }) => owner));
  dukes.forEach((duke, id) => demand(duke.id === id && !(duke.out && standing.has(id)), `dukes.${id}`));
  dukes.forEach(({ resignedOn, out }, id) =>
    demand(resignedOn === undefined || (out && resignedOn <= turn), `dukes.${id}.resignedOn`),
  );
  const hasWon = state.isMatch ? winner === matchWinner(state) : standing.size === 1 && standing.has(winner);
  demand(winner === null || goal?.result === 'met' || hasWon, 'winner');
  demand(minds.timers.length === dukes.length && minds.random.some(Boolean), 'minds');
  demand(minds.edition ? minds.grudges?.length === dukes.length : !minds.grudges, 'minds');
  history.forEach((entry, index) => {
    const inOrder = isWhole(entry.turn, index && history[index - 1].turn + 1, turn);
    const complete = entry.castles.length === dukes.length && entry.strength.length === dukes.length;
    demand(inOrder && complete, `history.${index}`);
  });
}

/** Checks a stored state's shape, ranges and references, so that whatever passes can be played. */
export function readConquestState(stored: unknown): ConquestState {
  // This comes first, because a later edition may have keys and characters that this one does not know.
  if (isRecord(stored) && isRecord(stored.minds))
    demandKnownVersion(stored.minds.edition, EDITION, 'minds.edition');
  const state: ConquestState = demandShape(stateSchema, stored);
  try {
    checkLayout(state.castles, state.gridWidth, state.gridHeight, state.dukes.length);
  } catch (error) {
    throw damaged(String((error as DukesError).facts.field ?? 'castles'));
  }
  state.castles.forEach((castle, id) => checkCastle(state, castle, id));
  checkArmies(state);
  checkDoors(state);
  checkDukes(state);
  checkStoredScenario(state);
  shortenNames(state);
  return state;
}
