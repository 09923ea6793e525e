import { conquestRules } from './conquest/rules/index.ts';
import { readConquestState } from './conquest/rules/read-state.ts';

/** Every game that the engine entry can create and restore, by mode. */
export const GAMES = {
  conquest: { rules: conquestRules, readState: readConquestState },
};
