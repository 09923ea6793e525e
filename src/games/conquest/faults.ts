// For the `check` command. The reader's checks stop at a scenario's first fault, so here each fault is put out of
// their sight in turn, and they are asked again.
import { DukesError } from '../../engine/error.ts';
import { isRecord } from '../../engine/guards.ts';
import { createRandom } from '../../engine/random.ts';
import { MAX_CASTLES, MAX_DUKES } from './rules/limits.ts';
import type { CastlePlan, Setup } from './rules/options.ts';
import { scatter } from './rules/placement.ts';
import { checkCastles, checkLayout, checkScenario } from './rules/scenario.ts';
import { noTroops } from './rules/troops.ts';
import type { Troops } from './rules/types.ts';

type Options = Record<string, unknown>;
/** The value as it was read, where a part that is faulty has its key, and `undefined`. */
type Patchy<T> = { [Key in keyof T]?: T[Key] | undefined };

/** The checks hold numbers to upper limits and apart from each other, so they pass over these. */
const unseen = (index: number) => -100 * (index + 1);

const troopsOf = (troops: Patchy<Troops> = {}): Troops =>
  Object.assign(noTroops(), Object.fromEntries(Object.entries(troops).filter(([, count]) => count)));

function castleOf(castle: Patchy<CastlePlan> = {}, id: number): CastlePlan {
  const { x = unseen(id), y = unseen(id), owner = unseen(id), name, troops } = castle;
  return { x, y, owner, name, troops: troopsOf(troops), door: 'south', level: 1, gold: 0 };
}

function goalOf(goal: Options | undefined): Options | undefined {
  const { castle = unseen(0), castles = [] } = goal ?? {};
  return goal && { ...goal, castle, castles: (castles as unknown[]).map((id, index) => id ?? unseen(index)) };
}

/** A setup in which whatever is not known can cause no fault. */
function setupOf(options: Patchy<Setup>): Setup {
  const isUnknown = (key: keyof Setup) => key in options && options[key] === undefined;
  const isCounted = !isUnknown('castles') && !isUnknown('dukes') && !isUnknown('neutrals');
  return {
    ...options,
    dukes: options.dukes ?? Array(MAX_DUKES),
    neutrals: isCounted ? options.neutrals : MAX_CASTLES,
    castles: options.castles?.map(castleOf),
    goal: goalOf(options.goal as Options | undefined),
    events: options.events?.map((event: Patchy<NonNullable<Setup['events']>[number]> = {}) => ({
      ...event,
      castle: 'castle' in event ? (event.castle ?? unseen(0)) : undefined,
      troops: event.troops && troopsOf(event.troops),
    })),
  } as Setup;
}

/** Puts a fault out of sight, and tells whether it could. */
function hide({ code, facts }: DukesError, setup: Setup): boolean {
  const { castles = [] } = setup;
  if (code === 'castles-overlap') castles[Number(facts.second)].x = unseen(Number(facts.second));
  else if (code === 'same-name') castles.filter(({ name }) => name === facts.name)[1].name = undefined;
  else if (facts.field === 'deadline') setup.deadline = undefined;
  else if (facts.field === undefined) return false;
  else {
    const path = String(facts.field).split('.');
    const holder = path.slice(0, -1).reduce<unknown>((part, key) => (part as Options)[key], setup);
    if (!isRecord(holder) && !Array.isArray(holder)) return false;
    Object.assign(holder, { [path.at(-1)!]: unseen(Number(path.find((key) => /^\d/.test(key)) ?? 0)) });
  }
  return true;
}

function* faultsOf(check: () => unknown, setup: Setup): Generator<DukesError> {
  for (let last = ''; ;) {
    try {
      check();
      return;
    } catch (error) {
      if (!(error instanceof DukesError)) throw error;
      if (error.message === last) return;
      last = error.message;
      yield error;
      if (!hide(error, setup)) return;
    }
  }
}

/** Each fault that lies between the options of a scenario, such as castles that overlap. */
export function* conquestFaults(options: Options): Generator<DukesError> {
  const setup = setupOf(options);
  const { castles, gridWidth, gridHeight, dukes, neutrals } = setup;
  if (castles) {
    yield* faultsOf(() => checkLayout(castles, gridWidth, gridHeight, dukes.length), setup);
    yield* faultsOf(() => checkCastles(castles), setup);
  } else if (gridWidth && gridHeight && neutrals < MAX_CASTLES) {
    yield* faultsOf(() => scatter(createRandom(''), gridWidth, gridHeight, dukes.length + neutrals), setup);
  }
  yield* faultsOf(() => checkScenario(setup), setup);
}
