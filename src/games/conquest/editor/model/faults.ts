// The rules stop at a scenario's first fault. Here they are asked castle by castle, so that every fault shows.
import { asDukesError, type DukesError } from '../../../../engine/error.ts';
import type { CastlePlan } from '../../rules/options.ts';
import { checkCastles, checkLayout, checkScenario } from '../../rules/scenario.ts';
import { CASTLE_SIZE } from '../../rules/types.ts';
import { fill, type Draft, type Filled } from './draft.ts';

/** Castles farther apart than this are not worth asking about. */
const NEAR = 2 * CASTLE_SIZE;

/** Why the rules refuse a draft, and the castles that are to blame. */
export interface Fault {
  error: DukesError;
  castles: number[];
}

function refusalOf(check: () => void): DukesError | undefined {
  try {
    check();
  } catch (error) {
    return asDukesError(error);
  }
}

/** The faults of one castle's place and owner, with the first of the `others` that it meets. */
export function faultsAt(
  { gridWidth, gridHeight, dukes }: Pick<Filled, 'gridWidth' | 'gridHeight'> & { dukes: unknown[] },
  castle: CastlePlan,
  id: number,
  others: CastlePlan[],
): Fault[] {
  const check = (plans: CastlePlan[]) =>
    refusalOf(() => checkLayout(plans, gridWidth, gridHeight, dukes.length));
  const alone = check([{ ...castle, owner: castle.owner ?? 0 }]);
  if (alone) return [{ error: alone, castles: [id] }];
  for (const [otherId, other] of others.entries()) {
    if (otherId === id || Math.abs(other.x - castle.x) > NEAR || Math.abs(other.y - castle.y) > NEAR)
      continue;
    const error = check([other, castle]);
    if (error?.code === 'castles-overlap') return [{ error, castles: [id, otherId] }];
  }
  return [];
}

function layoutFaults(filled: Filled, castles: CastlePlan[]): Fault[] {
  const faults = castles.flatMap((castle, id) => faultsAt(filled, castle, id, castles.slice(0, id)));
  const { gridWidth, gridHeight, dukes } = filled;
  const whole = !faults.length && refusalOf(() => checkLayout(castles, gridWidth, gridHeight, dukes.length));
  if (whole) faults.push({ error: whole, castles: [] });
  const repeat = refusalOf(() => checkCastles(castles));
  const namesakes = [...castles.keys()].filter((id) => castles[id].name === repeat?.facts.name).reverse();
  return repeat ? [...faults, { error: repeat, castles: namesakes }] : faults;
}

/** All that keeps a draft from being played. */
export function faultsOf(draft: Draft): Fault[] {
  const filled = fill(draft);
  const faults = filled.castles ? layoutFaults(filled, filled.castles) : [];
  const error = refusalOf(() => checkScenario({ ...filled, numbers: undefined }));
  return error ? [...faults, { error, castles: [] }] : faults;
}
