import { standing, sway } from '../rules/books.ts';
import { previewPlan, type Preview } from '../rules/plan.ts';
import { defeatOf, rehearse, rehearseAnswer } from '../rules/rehearsal.ts';
import type { Dilemma, DukedomSnapshot, Effects, Standing } from '../rules/types.ts';

/** Whether an order ends the reign. Its text is the string `steward.peril.<peril>`. */
export type Peril = 'sure' | 'possible' | null;

function changes(before: Standing, after: Standing): Effects {
  const names = Object.keys(standing(before)) as (keyof Standing)[];
  return Object.fromEntries(names.map((name) => [name, after[name] - before[name]]));
}

/** The points that the King's favour really rises by, of so many that are earned. */
export function favourGained(snapshot: DukedomSnapshot, points: number): number {
  const after = standing(snapshot);
  sway(after, 'kingAttitude', points);
  return after.kingAttitude - snapshot.kingAttitude;
}

/** What the lent men win, and what the gift adds to that. */
export function favourShares(
  snapshot: DukedomSnapshot,
  { amounts, favour }: Preview,
): { service: number; gift: number } {
  const service = favourGained(snapshot, previewPlan(snapshot, { ...amounts, gift: 0 }).favour);
  return { service, gift: favourGained(snapshot, favour) - service };
}

/** What an answer changes, and what its mishap changes besides: no attitude passes 100, and no stock 0. */
export function answerPromise(
  snapshot: DukedomSnapshot,
  choice: Dilemma['choices'][number],
): { effects: Effects; mishap: Effects; peril: Peril } {
  const [good, bad] = (['good', 'bad'] as const).map((luck) => rehearseAnswer(snapshot, choice, luck));
  const fatal = [good, bad].some(({ closed }) => defeatOf(closed) && closed.ending !== 'old-age');
  return {
    effects: { ...changes(snapshot, good.answered), rival: choice.effects.rival },
    mishap: { ...changes(good.answered, bad.answered), rival: choice.risk?.effects.rival },
    // Never sure, since a war may still follow and win the crown.
    peril: fatal ? 'possible' : null,
  };
}

/** The men whom an order in a war costs at once, and whether it ends the reign. */
export function orderPromise(
  snapshot: DukedomSnapshot,
  type: 'fight' | 'retreat',
): { fallen: number; peril: Peril } {
  const outcomes = (['good', 'bad'] as const).map((luck) => rehearse(snapshot, { type }, luck));
  const [{ current, report }] = outcomes;
  // Old age is no fault of the order's, unless the crown was at stake.
  const fatal = outcomes.map(
    (state) => defeatOf(state) && (state.ending !== 'old-age' || snapshot.war!.enemy === 'king'),
  );
  return {
    fallen: (current ?? report)!.war!.lost - snapshot.war!.lost,
    peril: fatal.every(Boolean) ? 'sure' : fatal.some(Boolean) ? 'possible' : null,
  };
}

/** How a war ends if it is fought out, and how many more men fall. */
export function warPromise(snapshot: DukedomSnapshot): { won: boolean; fallen: number } {
  const { result, lost } = rehearse(snapshot, { type: 'fight' }, 'bad', 'fight').report!.war!;
  return { won: result === 'won', fallen: lost - snapshot.war!.lost };
}
