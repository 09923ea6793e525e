// Adds a scenario's texts, deadline and sayings to any game, so that no game's own rules need know of them.
import * as v from 'valibot';
import type { Reader, Rules, ScenarioView, Shape, World } from './contract.ts';
import { demandShape } from './damage.ts';
import { DukesError } from './error.ts';
import { list, readOptions, whole } from './fields.ts';
import { freeze } from './freeze.ts';
import { isRecord } from './guards.ts';
import { isScenario } from './is-scenario.ts';
import { MAX_EVENTS, MAX_SAYING, MAX_TURN, SCENARIO_ENTRIES } from './scenario.ts';
import { localText } from './text-options.ts';

const { title, briefing, epilogue, deadline } = SCENARIO_ENTRIES;
const saying = v.strictObject({ turn: whole(0, MAX_TURN), say: localText(MAX_SAYING) });
const storedSchema = v.strictObject({
  title,
  briefing,
  epilogue,
  deadline,
  events: list(saying, 0, MAX_EVENTS),
});

/** The `scenario` of a state. It has all that is to be said, where a snapshot has only what has been. */
type Stored = v.InferOutput<typeof storedSchema>;
type WithScenario<T> = T & { scenario?: Stored };

function readScenario<S extends Shape>(
  reader: Reader<S>,
  given: Record<string, unknown>,
): WithScenario<S['setup']> {
  const own = reader.schema.entries;
  const entries = {
    ...SCENARIO_ENTRIES,
    ...(own.events && { events: own.events }),
  } as typeof SCENARIO_ENTRIES;
  const { $schema, id, events = [], ...told } = readOptions(v.object(entries), given);
  const options = Object.entries(given).filter(([key]) => !Object.hasOwn(entries, key) || key in own);
  const setup = reader.options(Object.fromEntries(options));
  if (!isScenario(given)) return setup;
  const late = events.findIndex(({ turn }) => turn > (told.deadline ?? Infinity));
  if (late >= 0) {
    const facts = { field: `events.${late}.turn`, turn: events[late].turn, deadline: told.deadline! };
    const message = `"${facts.field}" is ${facts.turn}, after the "deadline" of ${facts.deadline}, so it would never come.`;
    throw new DukesError('bad-option', message, facts, 'late-event');
  }
  const sayings = events.flatMap(({ turn, say }) => (say ? [{ turn, say }] : []));
  return { ...setup, scenario: { ...told, events: sayings.sort((a, b) => a.turn - b.turn) } };
}

function playScenario<S extends Shape>(world: World<S>, state: S['state'], scenario: Stored): World<S> {
  const { events, ...told } = freeze(scenario);
  const isLate = () => state.turn >= (told.deadline ?? Infinity);
  return {
    ...world,
    get over() {
      return world.over || isLate();
    },
    snapshot(seat) {
      const snapshot = world.snapshot(seat);
      const expired = isLate() && !world.over;
      const view: ScenarioView = { ...told, said: events.filter(({ turn }) => turn <= state.turn), expired };
      const end = expired && { status: 'over', outcome: snapshot.outcome ?? 'lost' };
      return { ...snapshot, ...end, scenario: view };
    },
  };
}

/** A game's rules and reader, which also play and check what a scenario adds. */
export function withScenarios<S extends Shape>(rules: Rules<S>, reader: Reader<S>): [Rules<S>, Reader<S>] {
  return [
    {
      ...rules,
      create({ scenario, ...setup }: WithScenario<S['setup']>) {
        return Object.assign(rules.create(setup), scenario && { scenario });
      },
      open(state: WithScenario<S['state']>, emit) {
        const world = rules.open(state, emit);
        return state.scenario ? playScenario(world, state, state.scenario) : world;
      },
    },
    {
      ...reader,
      options: (given) => (isRecord(given) ? readScenario(reader, given) : reader.options(given)),
      state(stored) {
        if (!isRecord(stored) || !('scenario' in stored)) return reader.state(stored);
        const { scenario, ...own } = stored;
        return Object.assign(
          reader.state(own),
          demandShape(v.object({ scenario: storedSchema }), { scenario }),
        );
      },
    },
  ];
}
