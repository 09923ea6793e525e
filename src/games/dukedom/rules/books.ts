import type { Random } from '../../../engine/random.ts';
import { clamp } from './numbers.ts';
import type { Cause, DukedomEvent, DukedomState, Moment, Report, Standing, Stock, Stocks } from './types.ts';

/** What every step of a year works with. */
export interface Year {
  state: DukedomState;
  report: Report;
  random: Random;
  emit(event: DukedomEvent): void;
}

/** No stock grows past these, which only a scenario's numbers can reach, so that every reign fits in a save. */
const MOST: Stocks = { grain: 1e11, land: 1e9, peasants: 1e8 };

/** The only way that a stock changes, so the ledger always adds up. Returns the change that could be made. */
export function changeStock({ state, report }: Year, stock: Stock, cause: Cause, wanted: number): number {
  const amount = clamp(wanted, -state[stock], Math.max(0, MOST[stock] - state[stock]));
  if (!amount) return 0;
  state[stock] += amount;
  const line = report.ledger.find((other) => other.stock === stock && other.cause === cause);
  if (line) line.amount += amount;
  else report.ledger.push({ stock, cause, amount });
  return amount;
}

/** The size of a line of the ledger, without its sign. */
export const booked = ({ ledger }: Report, stock: Stock, cause: Cause) =>
  Math.abs(ledger.find((line) => line.stock === stock && line.cause === cause)?.amount ?? 0);

/** An attitude that has reached zero stays there: the reign ends with the year. */
export function sway(state: Standing, whose: 'kingAttitude' | 'peasantAttitude', change: number) {
  state[whose] &&= clamp(state[whose] + change, 0, 100);
}

export function remember({ state, report }: Year, code: Moment['code'], count: number, rival?: number) {
  state.moments.push({ year: report.year, code, count, rival: rival ?? null });
}

export const standing = ({ grain, land, peasants, kingAttitude, peasantAttitude }: Standing): Standing => ({
  grain,
  land,
  peasants,
  kingAttitude,
  peasantAttitude,
});
