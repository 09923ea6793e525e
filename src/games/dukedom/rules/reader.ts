import * as v from 'valibot';
import type { Reader } from '../../../engine/contract.ts';
import { demand, demandShape } from '../../../engine/damage.ts';
import { keyword, readOptions } from '../../../engine/fields.ts';
import { nameOption, seedOption } from '../../../engine/text-options.ts';
import { standing } from './books.ts';
import { findEnding } from './closing.ts';
import { STOCKS } from './codes.ts';
import { DECK } from './deck.ts';
import { asksNothing, checkGoal, readNumbers, SCENARIO_OPTIONS } from './scenario-options.ts';
import { difficulty, stateSchema } from './state-schema.ts';
import type { Dukedom, DukedomState, Report, Stocks } from './types.ts';

const optionsSchema = v.strictObject({
  mode: v.optional(keyword(['dukedom'])),
  seed: seedOption,
  difficulty: v.optional(difficulty, 'normal'),
  name: nameOption,
  ...SCENARIO_OPTIONS,
});

export type DukedomOptions = v.InferInput<typeof optionsSchema>;

const isRival = ({ rivals }: DukedomState, id: unknown) => typeof id !== 'number' || id < rivals.length;
const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

function checkReport(state: DukedomState, field: string, told: Report, year: number, closing: Stocks) {
  const { opening, ledger, event, war } = told;
  demand(told.year === year, `${field}.year`);
  for (const stock of STOCKS) {
    const sum = ledger.reduce((sum, line) => sum + (line.stock === stock ? line.amount : 0), opening[stock]);
    demand(opening[stock] === state.history[year - 1][stock] && sum === closing[stock], `${field}.${stock}`);
  }
  const open = told === state.current ? state.phase : null;
  const choices = state.deck.find(({ id }) => id === event?.id)?.choices;
  const answered =
    open === 'event' ? event?.choice === null : choices?.some(({ id }) => id === event?.choice);
  demand(event ? !!(choices && answered) && isRival(state, event.rival) : open !== 'event', `${field}.event`);
  if (!war) return demand(open !== 'war', `${field}.war`);
  const { enemy, men, enemyMen, lost, slain, result } = war;
  const due = open === 'war' ? !result && enemyMen > 0 && men <= state.peasants : !open && !!result;
  demand(due && isRival(state, enemy) && enemyMen % 3 === 0 && 3 * lost === 2 * slain, `${field}.war`);
}

function checkDeck({ deck, seen }: DukedomState) {
  const ids = deck.map(({ id }) => id);
  deck.forEach(({ id, choices }, index) => {
    const known = DECK.find((card) => card.id === id)!.choices;
    const worded = choices.every((choice) => known.some((other) => other.id === choice.id));
    const free = choices.some(({ effects }) => (effects.grain ?? 0) >= 0);
    demand(ids.indexOf(id) === index && worded && free, `deck.${index}`);
  });
  demand(
    seen.every((id, index) => ids.includes(id) && seen.indexOf(id) === index),
    'seen',
  );
}

/** Checks a stored state's shape, ranges and references, so that whatever passes can be played. */
function readState(stored: unknown): DukedomState {
  const state: DukedomState = demandShape(stateSchema, stored);
  const { numbers, turn, phase, history, current, report, buyPrice } = state;
  demand(numbers.feast > numbers.ration, 'numbers.feast');
  demand(numbers.minYield <= numbers.maxYield, 'numbers.minYield');
  demand(numbers.minRuin <= numbers.maxRuin, 'numbers.minRuin');
  demand(numbers.minPrice <= numbers.maxPrice, 'numbers.minPrice');
  demand(state.age === numbers.startAge + turn && state.age <= numbers.lastAge, 'age');
  demand(history.length === turn + 1, 'history');
  demand(buyPrice >= numbers.minPrice && buyPrice <= numbers.maxPrice, 'buyPrice');
  demand(state.sellPrice === Math.max(0, buyPrice - numbers.spread), 'sellPrice');
  demand(state.random.some(Boolean), 'random');
  demand(isRival(state, state.orders.attack), 'orders.attack');
  for (const field of ['messages', 'moments'] as const)
    demand(
      state[field].every(({ rival }) => isRival(state, rival)),
      field,
    );
  demand(!state.goal || !asksNothing(state.goal), 'goal');
  checkDeck(state);
  demand(
    !!current === (phase === 'event' || phase === 'war') && !!state.ending === (phase === 'over'),
    'phase',
  );
  demand(!!report === turn > 0, 'report');
  demand(state.lastYield === ((current ?? report)?.yield ?? null), 'lastYield');
  if (report) checkReport(state, 'report', report, turn, history[turn]);
  if (current) checkReport(state, 'current', current, turn + 1, state);
  else {
    demand(same(standing(state), history[turn]), `history.${turn}`);
    demand(state.ending === findEnding(state), 'ending');
  }
  return state;
}

export const dukedomReader: Reader<Dukedom> = {
  schema: optionsSchema,
  options(given) {
    const { seed, difficulty, name, goal, deadline, numbers: changes } = readOptions(optionsSchema, given);
    const numbers = readNumbers(difficulty, changes);
    if (goal) checkGoal(goal, numbers, deadline);
    return { seed: String(seed), difficulty, name, ...(changes && { numbers }), ...(goal && { goal }) };
  },
  state: readState,
};
