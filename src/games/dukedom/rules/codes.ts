/** A plan's amounts, in the order in which they are paid: each is limited by those before it. */
export const FIELDS = ['sell', 'buy', 'service', 'food', 'plant', 'wager', 'gift'] as const;
export const STOCKS = ['grain', 'land', 'peasants'] as const;
export const CATASTROPHES = ['drought', 'hail', 'locusts', 'blight'] as const;

/** `crowned` is the victory. `banished` and `revolt` are the King's and the peasants' attitude at zero. */
export const ENDINGS = ['crowned', 'old-age', 'banished', 'revolt', 'deserted'] as const;
/** With a goal there is no crown to win, and the victory is `fulfilled`. */
export const ALL_ENDINGS = [...ENDINGS, 'fulfilled'] as const;

/** Why a line of the ledger is there. */
// prettier-ignore
export const CAUSES = [
  'sold', 'bought', 'food', 'starved', 'seed', 'wager', 'gift', 'harvest', 'catastrophe', 'upkeep', 'tax',
  'event', 'fallen', 'spoils', 'tribute', 'births', 'deaths', 'newcomers',
] as const;

/** Each message's level, the gravest first. */
export const MESSAGES = {
  famine: 'danger',
  'king-furious': 'danger',
  'revolt-near': 'danger',
  'few-peasants': 'danger',
  'last-year': 'danger',
  disgraced: 'danger',
  starved: 'warning',
  'grain-low': 'warning',
  'king-cold': 'warning',
  unrest: 'warning',
  dwindling: 'warning',
  ageing: 'warning',
  'tax-unpaid': 'warning',
  'upkeep-unpaid': 'warning',
  crowded: 'notice',
  pardoned: 'notice',
  envy: 'notice',
  'throne-in-reach': 'notice',
  newcomers: 'notice',
} as const;

// prettier-ignore
export const MOMENTS = [
  'famine', 'catastrophe', 'growth', 'conquest', 'repulsed', 'defended', 'raided', 'rebellion', 'pardoned',
] as const;
