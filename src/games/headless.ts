// The list of games for code that has no page: the engine's entry, the command line and the server.
// The three tables are separate exports so that each bundle leaves out those that it does not use.
import type { Simulation } from '../engine/simulation.ts';
import type { Hosting } from '../protocol/hosting.ts';
import { conquestHosting } from './conquest/hosting.ts';
import { conquestRules } from './conquest/rules/index.ts';
import { conquestReader } from './conquest/rules/reader.ts';
import { conquestSimulation } from './conquest/simulation.ts';
import { defenseHosting } from './defense/hosting.ts';
import { defenseRules } from './defense/rules/index.ts';
import { defenseReader } from './defense/rules/reader.ts';
import { defenseSimulation } from './defense/simulation.ts';
import { dukedomRules } from './dukedom/rules/index.ts';
import { dukedomReader } from './dukedom/rules/reader.ts';
import { dukedomSimulation } from './dukedom/simulation.ts';
import { questRules } from './quest/rules/index.ts';
import { questReader } from './quest/rules/reader.ts';
import { questSimulation } from './quest/simulation.ts';

/** Every game, by mode. A new game needs a line here, and below only if it has more to offer. */
export const GAMES = {
  conquest: { rules: conquestRules, reader: conquestReader },
  dukedom: { rules: dukedomRules, reader: dukedomReader },
  quest: { rules: questRules, reader: questReader },
  defense: { rules: defenseRules, reader: defenseReader },
};

/** The games that the `simulate` command plays, by mode. The first is the default. */
export const SIMULATIONS: Readonly<Record<string, Simulation>> = {
  conquest: conquestSimulation,
  dukedom: dukedomSimulation,
  quest: questSimulation,
  defense: defenseSimulation,
};

/** The games that have rooms or leaderboards on the server. */
export const HOSTED: readonly Hosting[] = [conquestHosting, defenseHosting];
