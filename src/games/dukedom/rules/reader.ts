import * as v from 'valibot';
import type { Reader } from '../../../engine/contract.ts';
import { demand, demandShape } from '../../../engine/damage.ts';
import { keyword, list, readOptions, whole } from '../../../engine/fields.ts';
import { freshSeed } from '../../../engine/random.ts';
import { standing } from './books.ts';
import { findEnding } from './closing.ts';
import { CATASTROPHES, CAUSES, ENDINGS, MESSAGES, MOMENTS, STOCKS } from './codes.ts';
import { DECK } from './deck.ts';
import { DIFFICULTIES, NUMBERS, type Difficulty, type Numbers } from './numbers.ts';
import type { Dukedom, DukedomState, MessageCode, Report, Stocks } from './types.ts';

const { strictObject: object, nullable, optional, picklist } = v;
const difficulty = keyword(Object.keys(DIFFICULTIES) as Difficulty[]);

const optionsSchema = object({
  mode: optional(keyword(['dukedom'])),
  seed: v.nullish(v.union([v.string(), v.number()]), freshSeed),
  difficulty: optional(difficulty, 'normal'),
  name: v.nullish(v.pipe(v.string(), v.trim())),
});

export type DukedomOptions = v.InferInput<typeof optionsSchema>;

const natural = whole(0, 1e12);
const share = whole(0, 100);
const change = optional(whole(-100, 100));
const rival = whole(0, 8);
const enemy = v.union([rival, v.literal('king')]);
const error = whole(-99, 99);
const stocks = { grain: natural, land: natural, peasants: natural };
const position = { ...stocks, kingAttitude: share, peasantAttitude: share };
const eventId = picklist(DECK.map(({ id }) => id));

/** The figures that are divided by, or that a reign's length or the size of its stocks hangs on. */
const LIMITS: Partial<Record<keyof Numbers, [number, number]>> = {
  lastAge: [1, 120],
  ration: [1, 100],
  feastJoy: [1, 100],
  minPrice: [1, 100],
  spread: [1, 100],
  saleStep: [1, 1e5],
  births: [0, 10],
  lureStep: [5, 100],
  giftEach: [1, 100],
  envy: [1, 1e5],
  clash: [1, 100],
  fog: [0, 90],
  rivalGrowth: [0, 15],
  ...Object.fromEntries(
    'maxRuin deaths mostFavour treason tribute rivalDecline'.split(' ').map((key) => [key, [0, 100]]),
  ),
};
const numbers = object(
  Object.fromEntries(
    (Object.keys(NUMBERS) as (keyof Numbers)[]).map((key) => [key, whole(...(LIMITS[key] ?? [0, 1e5]))]),
  ) as Record<keyof Numbers, typeof natural>,
);

// Checked but not rebuilt, so that each card keeps its own order of keys.
const effectsSchema = object({
  grain: change,
  land: change,
  peasants: change,
  kingAttitude: change,
  peasantAttitude: change,
  rival: change,
});
const effects = v.pipe(
  v.custom<v.InferOutput<typeof effectsSchema>>((value) => !Array.isArray(value) && v.is(effectsSchema, value)),
  v.transform((value) => ({ ...value })),
);
const choice = object({ id: v.string(), effects, risk: optional(object({ chance: share, effects })) });

const report = nullable(
  object({
    year: natural,
    opening: object(stocks),
    ledger: list(object({ stock: picklist(STOCKS), cause: picklist(CAUSES), amount: whole(-1e12, 1e12) }), 0, 60),
    planted: natural,
    yield: natural,
    catastrophe: nullable(picklist(CATASTROPHES)),
    event: nullable(object({ id: eventId, rival, choice: nullable(v.string()), mishap: v.boolean() })),
    war: nullable(
      object({
        enemy,
        defending: v.boolean(),
        round: natural,
        men: natural,
        enemyMen: natural,
        lost: natural,
        slain: natural,
        tribute: object({ grain: natural, land: natural }),
        result: nullable(picklist(['won', 'lost', 'retreated'])),
      }),
    ),
  }),
);

// Keys come in the order in which play creates them, so that a restored game serializes to the same text.
const stateSchema = object({
  seed: v.string(),
  turn: natural,
  name: v.string(),
  difficulty,
  numbers,
  phase: picklist(['plan', 'event', 'war', 'over']),
  age: natural,
  ...position,
  buyPrice: natural,
  sellPrice: natural,
  lastYield: nullable(natural),
  disgraced: v.boolean(),
  current: report,
  report,
  messages: list(
    object({
      level: picklist(['notice', 'warning', 'danger']),
      code: picklist(Object.keys(MESSAGES) as MessageCode[]),
      count: natural,
      rival: nullable(rival),
    }),
    0,
    40,
  ),
  history: list(object(position), 1, 121),
  moments: list(object({ year: natural, code: picklist(MOMENTS), count: natural, rival: nullable(rival) }), 0, 1000),
  ending: nullable(picklist(ENDINGS)),
  deck: list(object({ id: eventId, choices: list(choice, 2, 4) }), 1, DECK.length),
  seen: list(eventId, 0, DECK.length),
  rivals: list(object({ name: v.string(), vassal: v.boolean(), strength: natural, error }), 1, 9),
  king: object({ strength: natural, error }),
  orders: object({ attack: nullable(enemy), service: natural }),
  random: list(whole(-(2 ** 31), 2 ** 31 - 1), 4, 4),
});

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
  const answered = open === 'event' ? event?.choice === null : choices?.some(({ id }) => id === event?.choice);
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
  demand(seen.every((id, index) => ids.includes(id) && seen.indexOf(id) === index), 'seen');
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
    demand(state[field].every(({ rival }) => isRival(state, rival)), field);
  checkDeck(state);
  demand(!!current === (phase === 'event' || phase === 'war') && !!state.ending === (phase === 'over'), 'phase');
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
  options(given) {
    const { seed, difficulty, name } = readOptions(optionsSchema, given);
    return { seed: String(seed), difficulty, name };
  },
  state: readState,
};
