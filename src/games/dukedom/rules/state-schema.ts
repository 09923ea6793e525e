import * as v from 'valibot';
import { keyword, list, whole } from '../../../engine/fields.ts';
import { ALL_ENDINGS, CATASTROPHES, CAUSES, MESSAGES, MOMENTS, STOCKS } from './codes.ts';
import { DECK } from './deck.ts';
import { DIFFICULTIES, NUMBERS, type Difficulty, type Numbers } from './numbers.ts';
import { goalSchema } from './scenario-options.ts';
import type { MessageCode } from './types.ts';

const { strictObject: object, nullable, optional, picklist } = v;

export const difficulty = keyword(Object.keys(DIFFICULTIES) as Difficulty[]);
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
  kingGrowth: [0, 15],
  maxRuin: [0, 100],
  deaths: [0, 100],
  mostFavour: [0, 100],
  treason: [0, 100],
  tribute: [0, 100],
  rivalDecline: [0, 100],
};
const numbers = object(
  Object.fromEntries(
    (Object.keys(NUMBERS) as (keyof Numbers)[]).map((key) => [key, whole(...(LIMITS[key] ?? [0, 1e5]))]),
  ) as Record<keyof Numbers, typeof natural>,
);

const changes = object({
  grain: change,
  land: change,
  peasants: change,
  kingAttitude: change,
  peasantAttitude: change,
  rival: change,
});
// Each card keeps its own order of keys.
const effects = v.pipe(
  v.custom<v.InferOutput<typeof changes>>((value) => !Array.isArray(value) && v.is(changes, value)),
  v.transform((value) => ({ ...value, ...v.parse(changes, value) })),
);
const choice = object({ id: v.string(), effects, risk: optional(object({ chance: share, effects })) });

const report = nullable(
  object({
    year: natural,
    opening: object(stocks),
    ledger: list(
      object({ stock: picklist(STOCKS), cause: picklist(CAUSES), amount: whole(-1e12, 1e12) }),
      0,
      60,
    ),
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
export const stateSchema = object({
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
  moments: list(
    object({ year: natural, code: picklist(MOMENTS), count: natural, rival: nullable(rival) }),
    0,
    1000,
  ),
  ending: nullable(picklist(ALL_ENDINGS)),
  deck: list(object({ id: eventId, choices: list(choice, 2, 4) }), 1, DECK.length),
  seen: list(eventId, 0, DECK.length),
  rivals: list(object({ name: v.string(), vassal: v.boolean(), strength: natural, error }), 1, 9),
  king: object({ strength: natural, error }),
  orders: object({ attack: nullable(enemy), service: natural }),
  random: list(whole(-(2 ** 31), 2 ** 31 - 1), 4, 4),
  goal: optional(goalSchema),
});
