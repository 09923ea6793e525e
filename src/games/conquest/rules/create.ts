import { dukeName } from '../../../engine/names.ts';
import { createRandom } from '../../../engine/random.ts';
import { castDukes } from '../npc/cast.ts';
import { createMinds } from '../npc/classic.ts';
import { recordHistory, FIRST_HISTORY_STEP } from './history.ts';
import { castleName, rivalNames } from './names.ts';
import { RULE_SETS } from './numbers.ts';
import type { Setup } from './options.ts';
import { planRealm } from './realm.ts';
import { noTroops } from './troops.ts';
import type { ConquestState } from './types.ts';

export function createState(setup: Setup): ConquestState {
  const { rules, gridWidth, gridHeight, numbers = RULE_SETS[rules] } = setup;

  // Map, names and NPCs each draw from a generator of their own, so that a change to one does not alter the others.
  const seed = String(setup.seed);
  const plans = setup.castles ?? planRealm(createRandom(`${seed}/map`), setup, numbers.levy);
  const naming = createRandom(`${seed}/names`);
  const dukes = rivalNames(naming, setup.dukes.length).map((name, id) => ({
    id,
    name: setup.names[id] || name,
    controller: setup.dukes[id],
    out: false,
  }));
  const taken = new Set(plans.map((plan) => plan.name ?? ''));
  const castles = plans.map(({ name, x, y, door, owner, level, gold, troops }, id) => ({
    id,
    name: name || castleName(naming, taken),
    x,
    y,
    door,
    owner,
    dukeName: owner === null ? dukeName(naming) : dukes[owner].name,
    level,
    gold,
    troops: { ...troops },
    wounds: noTroops(),
    queue: [],
    train: null,
    rally: null,
  }));

  const state: ConquestState = {
    seed,
    turn: 0,
    rules,
    numbers: structuredClone(numbers),
    gridWidth,
    gridHeight,
    winner: null,
    dukes,
    castles,
    armies: [],
    history: [],
    historyStep: FIRST_HISTORY_STEP,
    minds: createMinds(createRandom(`${seed}/minds`), dukes, castles),
  };
  castDukes(state);
  recordHistory(state);
  return state;
}
