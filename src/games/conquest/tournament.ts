import type { Bot } from '../../engine/contract.ts';
import { createChecked } from '../../engine/create.ts';
import { conquestRules } from './rules/index.ts';
import { presetNeutrals, PRESETS, type Preset } from './rules/presets.ts';
import { conquestReader } from './rules/reader.ts';

/** A built-in level, by its name, or else a bot. */
export interface Player {
  name: string;
  bot?: Bot;
}

export interface TournamentOptions {
  /** For each group of players. */
  games: number;
  seed: string;
  preset: Preset;
  rules: string;
  /** The turn on which a game is given up as unfinished. */
  turns: number;
  /** Whether all play in one game, and not in pairs. */
  table: boolean;
}

export interface Result {
  group: Player[];
  winner: Player | null;
  turns: number;
  forfeits: Map<Player, FaultTally>;
  refusals: Map<Player, FaultTally>;
}

/** A bot's forfeit, or a command of its that was refused. */
export interface Fault {
  seed: string;
  seat: number;
  turn: number;
  message: string;
}

interface FaultTally {
  count: number;
  first: Fault;
}

interface Lengths {
  unfinished: number;
  /** Of the games that ended. */
  medianTurns: number | null;
}

export interface PlayerScore extends Lengths {
  name: string;
  games: number;
  wins: number;
  forfeits: number;
  firstError: Fault | null;
  refused: number;
  firstRefusal: Fault | null;
}

export interface GroupScore extends Lengths {
  players: string[];
  wins: number[];
}

/** The engine silently skips a bot's refused command, so the rules are wrapped to report it. */
const reportingRefusals = (report: (seat: number, reason: string) => void): typeof conquestRules => ({
  ...conquestRules,
  open(state, emit) {
    const world = conquestRules.open(state, emit);
    const { apply } = world;
    world.apply = (command, seat) => {
      const verdict = apply(command, seat);
      if (typeof verdict === 'string') report(seat, verdict);
      return verdict;
    };
    return world;
  },
});

/** Each map is played once for every seat, so that all players get every start on it. */
function playRound(
  group: Player[],
  round: number,
  { preset, rules, turns, ...options }: TournamentOptions,
): Result {
  const seed = `${options.seed}-${Math.floor(round / group.length)}`;
  const seated = group.map((_, seat) => group[(seat + round) % group.length]);
  const forfeits = new Map<Player, FaultTally>();
  const refusals = new Map<Player, FaultTally>();
  const countFault = (faults: Map<Player, FaultTally>, seat: number, message: string): void => {
    const player = seated[seat];
    const { count, first } = faults.get(player) ?? {
      count: 0,
      first: { seed, seat, turn: game.turn, message },
    };
    faults.set(player, { count: count + 1, first });
  };
  const reportingRules = reportingRefusals((seat, reason) => {
    if (seated[seat].bot) countFault(refusals, seat, reason);
  });
  const game = createChecked(reportingRules, conquestReader, {
    seed,
    rules,
    gridWidth: PRESETS[preset].gridWidth,
    gridHeight: PRESETS[preset].gridHeight,
    neutrals: presetNeutrals(preset, seed),
    dukes: seated.map(({ name, bot }) => (bot ? 'human' : name)),
    bots: seated.map(({ bot }) => bot),
  });
  game.listen((event) => {
    if (event.type === 'forfeit') countFault(forfeits, event.seat, event.message);
  });
  game.step(turns);
  const { winner } = game.snapshot();
  return { group, winner: winner === null ? null : seated[winner], turns: game.turn, forfeits, refusals };
}

/** Plays every game, and gives the results by group. */
export function playTournament(
  players: Player[],
  options: TournamentOptions,
  progress: (done: number, total: number) => void,
): Result[][] {
  const { games, table } = options;
  const groups = table
    ? [players]
    : players.flatMap((player, index) => players.slice(index + 1).map((rival) => [player, rival]));
  return groups.map((group, index) =>
    Array.from({ length: games }, (_, round) => {
      progress(index * games + round, groups.length * games);
      return playRound(group, round, options);
    }),
  );
}

const winsOf = (player: Player, results: Result[]) =>
  results.filter(({ winner }) => winner === player).length;

function summarizeLengths(results: Result[]): Lengths {
  const ended = results
    .filter(({ winner }) => winner)
    .map(({ turns }) => turns)
    .sort((a, b) => a - b);
  const middle = (ended.length - 1) / 2;
  return {
    unfinished: results.length - ended.length,
    medianTurns: ended.length ? Math.round((ended[Math.floor(middle)] + ended[Math.ceil(middle)]) / 2) : null,
  };
}

export function scorePlayer(player: Player, all: Result[]): PlayerScore {
  const results = all.filter(({ group }) => group.includes(player));
  const forfeits = results.flatMap((result) => result.forfeits.get(player) ?? []);
  const refusals = results.flatMap((result) => result.refusals.get(player) ?? []);
  return {
    name: player.name,
    games: results.length,
    wins: winsOf(player, results),
    ...summarizeLengths(results),
    forfeits: forfeits.reduce((sum, { count }) => sum + count, 0),
    firstError: forfeits.at(0)?.first ?? null,
    refused: refusals.reduce((sum, { count }) => sum + count, 0),
    firstRefusal: refusals.at(0)?.first ?? null,
  };
}

export function scoreGroup(results: Result[]): GroupScore {
  const [{ group }] = results;
  return {
    players: group.map(({ name }) => name),
    wins: group.map((player) => winsOf(player, results)),
    ...summarizeLengths(results),
  };
}
