// What a scenario of any game may have beside that game's options. `scenario-rules.ts` plays it.
import * as v from 'valibot';
import { list, readOptions, whole } from './fields.ts';
import { localText, MAX_NAME, nameOption } from './text-options.ts';

/** The most characters in a briefing or an epilogue, and in what an event says, in each language. */
export const MAX_PASSAGE = 4000;
export const MAX_SAYING = 500;
export const MAX_EVENTS = 200;
/** The last turn that a deadline, a goal or an event may name. A replay holds no more. */
export const MAX_TURN = 1_000_000;

export const deadlineOption = v.optional(whole(1, MAX_TURN));

const EVENT_ENTRIES = { turn: whole(0, MAX_TURN), say: v.optional(localText(MAX_SAYING)) };
type EventSchema<T extends v.ObjectEntries> = v.StrictObjectSchema<typeof EVENT_ENTRIES & T, undefined>;
type EventsSchema<T extends v.ObjectEntries> = v.GenericSchema<
  v.InferInput<EventSchema<T>>[],
  v.InferOutput<EventSchema<T>>[]
>;

/** Timed events, each of which may also have these entries of the game's own. */
export const eventsOption = <T extends v.ObjectEntries>(
  entries: T,
): v.OptionalSchema<EventsSchema<T>, undefined> =>
  v.optional(list(v.strictObject({ ...EVENT_ENTRIES, ...entries }), 0, MAX_EVENTS) as EventsSchema<T>);

/** A game whose own options name one of these is given it too, and its schema for it is the one that counts. */
export const SCENARIO_ENTRIES = {
  $schema: v.optional(v.string()),
  id: nameOption,
  title: v.optional(localText(MAX_NAME)),
  briefing: v.optional(localText(MAX_PASSAGE)),
  epilogue: v.optional(localText(MAX_PASSAGE)),
  deadline: deadlineOption,
  events: eventsOption({}),
};

export type ScenarioKeys = v.InferInput<v.ObjectSchema<typeof SCENARIO_ENTRIES, undefined>>;

/** All that a scenario of one game may hold. */
export const scenarioSchema = (options: { entries: v.ObjectEntries }) =>
  v.strictObject({ ...SCENARIO_ENTRIES, ...options.entries });

/** A scenario's name for the host page, which `dukes-gameover` gives back. */
export const scenarioId = ({ id }: { id?: unknown }): string | undefined =>
  readOptions(v.object({ id: nameOption }), { id }).id || undefined;
