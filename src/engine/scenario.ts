import * as v from 'valibot';
import { readOptions } from './fields.ts';
import { nameOption } from './text-options.ts';

/** What a scenario of any game may have beside that game's options. */
export interface ScenarioKeys {
  /** Its name for the host page, which `dukes-gameover` gives back. */
  id?: string | null;
}

const keysSchema = v.object({ id: nameOption });

/** Checks a scenario's own keys, and parts them from the game's options. */
export function splitScenario({ id, ...options }: Record<string, unknown>): {
  id: string | undefined;
  options: Record<string, unknown>;
} {
  return { id: readOptions(keysSchema, { id }).id || undefined, options };
}
