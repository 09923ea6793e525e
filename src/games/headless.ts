// The list of games for code that has no page: the engine's entry, the command line and the server.
// The tables are separate exports so that each bundle leaves out those that it does not use.
import type { Bot as BotOf, Rules, Shape } from '../engine/contract.ts';
import type { DukesError } from '../engine/error.ts';
import type { ScenarioKeys } from '../engine/scenario.ts';
import type { Simulation } from '../engine/simulation.ts';
import type { Hosting } from '../protocol/hosting.ts';
import { conquestFaults } from './conquest/faults.ts';
import { conquestHosting } from './conquest/hosting.ts';
import { conquestRules } from './conquest/rules/index.ts';
import type { ConquestOptions } from './conquest/rules/options.ts';
import { conquestReader } from './conquest/rules/reader.ts';
import { conquestSimulation } from './conquest/simulation.ts';
import { defenseHosting } from './defense/hosting.ts';
import { defenseRules } from './defense/rules/index.ts';
import { defenseReader, type DefenseOptions } from './defense/rules/reader.ts';
import { defenseSimulation } from './defense/simulation.ts';
import { dukedomRules } from './dukedom/rules/index.ts';
import { dukedomReader, type DukedomOptions } from './dukedom/rules/reader.ts';
import { dukedomSimulation } from './dukedom/simulation.ts';
import { questRules } from './quest/rules/index.ts';
import { questReader, type QuestOptions } from './quest/rules/reader.ts';
import { questSimulation } from './quest/simulation.ts';

/** Every game, by mode. A new game needs a line here, and below only if it has more to offer. */
export const GAMES = {
  conquest: { rules: conquestRules, reader: conquestReader },
  dukedom: { rules: dukedomRules, reader: dukedomReader },
  quest: { rules: questRules, reader: questReader },
  defense: { rules: defenseRules, reader: defenseReader },
};

export type Mode = keyof typeof GAMES;
type ShapeOfRules<R> = R extends Rules<infer S> ? S : never;
export type ShapeOf<M extends Mode> = ShapeOfRules<(typeof GAMES)[M]['rules']>;

/** The options of a game that is missing here are checked only when it starts. */
interface OwnOptions {
  conquest: ConquestOptions;
  dukedom: DukedomOptions;
  quest: QuestOptions;
  defense: DefenseOptions;
}

/** The snapshot of a game of this mode, or of any. Its `mode` tells which. */
export type GameSnapshot<M extends Mode = Mode> = ShapeOf<M>['snapshot'];
/** An order in a game of this mode, or in any. */
export type GameCommand<M extends Mode = Mode> = ShapeOf<M>['command'];
/** Plays a seat in one game, as `Bot<Conquest>` does, or in any. */
export type Bot<S extends Shape = ShapeOf<Mode>> = BotOf<S>;
/** By seat, the bots of a game of this mode, or of any. */
export type GameBots<M extends Mode = Mode> = Record<number, Bot<ShapeOf<M>> | undefined>;
/** What starts a game of this mode, or of any: its own options, a scenario's, and bots. */
export type GameOptions<M extends Mode = Mode> = M extends Mode
  ? (M extends keyof OwnOptions ? OwnOptions[M] & Omit<ScenarioKeys, keyof OwnOptions[M]> : ScenarioKeys) & {
      bots?: GameBots<M>;
    }
  : never;

/** The games that the `simulate` command plays, by mode. The first is the default. */
export const SIMULATIONS: Readonly<Record<string, Simulation>> = {
  conquest: conquestSimulation,
  dukedom: dukedomSimulation,
  quest: questSimulation,
  defense: defenseSimulation,
};

/**
 * The games whose options can disagree in many places at once, for the `check` command. A finder is given the
 * options as they are read, with `undefined` for each faulty value, and yields each error that it finds between them.
 */
export const FAULT_FINDERS: Partial<
  Record<Mode, (options: Record<string, unknown>) => Iterable<DukesError>>
> = {
  conquest: conquestFaults,
};

/** The games that have rooms or leaderboards on the server. */
export const HOSTED: readonly Hosting[] = [conquestHosting, defenseHosting];
