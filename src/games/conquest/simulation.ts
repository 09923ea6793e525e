import type { Flags, Report, Simulation, SimulationRequest, Table } from '../../engine/simulation.ts';
import { MAX_DUKES } from './rules/limits.ts';
import { RULE_SETS } from './rules/numbers.ts';
import { PRESETS, type Preset } from './rules/presets.ts';
import { CONTROLLERS } from './rules/types.ts';
import {
  playTournament,
  scoreGroup,
  scorePlayer,
  type Fault,
  type GroupScore,
  type Player,
  type PlayerScore,
  type TournamentOptions,
} from './tournament.ts';

const LEVELS: string[] = CONTROLLERS.filter((controller) => controller !== 'human');
const MAPS = Object.keys(PRESETS) as Preset[];
const RULES = Object.keys(RULE_SETS);
const DEFAULTS = {
  games: 20,
  seed: 'tournament',
  preset: 'skirmish',
  rules: 'original',
  turns: 10_000,
} as const;

const winRate = ({ wins, games }: PlayerScore) => (100 * wins) / games;

async function loadPlayers({ players, loadBot }: SimulationRequest): Promise<Player[]> {
  // A lone player meets every other level.
  const names = players.length > 1 ? players : [...new Set([...players, ...LEVELS])];
  if (names.length > MAX_DUKES) throw new Error(`At most ${MAX_DUKES} can play, not ${names.length}.`);
  const loaded: Player[] = [];
  for (const name of names) {
    const level = LEVELS.find((known) => known === name.toLowerCase());
    const bot = level ? undefined : await loadBot(name);
    if (bot === null) throw new Error(`"${name}" is neither a file nor a level (${LEVELS.join(', ')}).`);
    loaded.push({ name: level ?? name, bot });
  }
  return loaded;
}

function readOptions(flags: Flags, players: number): TournamentOptions {
  const table = flags.has('table');
  const seats = table ? players : 2;
  return {
    // Rounded up, so that nobody has a good start more often than the others.
    games: seats * Math.ceil((flags.whole('games', 1, 100_000) ?? DEFAULTS.games) / seats),
    seed: flags.text('seed') ?? DEFAULTS.seed,
    preset: flags.keyword('preset', MAPS) ?? DEFAULTS.preset,
    rules: flags.keyword('rules', RULES) ?? DEFAULTS.rules,
    turns: flags.whole('turns', 1, 1_000_000) ?? DEFAULTS.turns,
    table,
  };
}

const describeFault = ({ turn, seed, seat, message }: Fault): string =>
  `on turn ${turn} of seed "${seed}", in seat ${seat}: ${message}`;

function describe(
  options: TournamentOptions,
  scores: PlayerScore[],
  groups: GroupScore[],
): Report['sections'] {
  const { games, table, preset, rules, seed, turns } = options;
  const heading =
    `${games} games ${table ? 'at one table' : 'for each pair'}: ${preset} maps, ${rules} rules, ` +
    `seed "${seed}", at most ${turns} turns.`;
  const ranking: Table = [['Player', 'Games', 'Wins', 'Win rate', 'Unfinished', 'Median turns', 'Forfeits']];
  for (const score of [...scores].sort((a, b) => b.wins - a.wins)) {
    const { name, games, wins, unfinished, medianTurns, forfeits } = score;
    ranking.push([
      name,
      games,
      wins,
      `${winRate(score).toFixed(1)}%`,
      unfinished,
      medianTurns ?? '-',
      forfeits,
    ]);
  }
  const pairs: Table = [['Player', 'Rival', 'Won', 'Lost', 'Unfinished', 'Median turns']];
  for (const { players, wins, unfinished, medianTurns } of groups) {
    pairs.push([...players, ...wins, unfinished, medianTurns ?? '-']);
  }
  const errors = scores.flatMap(({ name, firstError }) =>
    firstError ? [`${name} first forfeited ${describeFault(firstError)}`] : [],
  );
  const refusals = scores.flatMap(({ name, refused, firstRefusal }) =>
    firstRefusal ? [`Refused commands of ${name}: ${refused}, the first ${describeFault(firstRefusal)}`] : [],
  );
  return [heading, ranking, ...(groups.length > 1 ? [pairs] : []), ...errors, ...refusals];
}

export const conquestSimulation: Simulation = {
  summary:
    `a tournament\n  A player is a level (${LEVELS.join(', ')}) or the path of a bot's file.\n` +
    '  With fewer than two players, the levels join in.',
  flags: {
    games: { takes: 'number', effect: `for each pair, or for the table; by default ${DEFAULTS.games}` },
    table: { effect: 'seats everyone in one game, in place of every pair' },
    seed: { takes: 'text', effect: `decides the maps; by default "${DEFAULTS.seed}"` },
    preset: { takes: 'name', effect: `the map: ${MAPS.join(', ')}; by default ${DEFAULTS.preset}` },
    rules: { takes: 'name', effect: `${RULES.join(', ')}; by default ${DEFAULTS.rules}` },
    turns: { takes: 'number', effect: `leaves a longer game unfinished; by default ${DEFAULTS.turns}` },
    target: { takes: 'percent', effect: 'fails unless the first player wins this share of its games' },
  },
  async run(request) {
    const { flags, progress } = request;
    const players = await loadPlayers(request);
    const options = readOptions(flags, players.length);
    const min = flags.whole('target', 0, 100);
    const results = playTournament(players, options, progress);
    const scores = players.map((player) => scorePlayer(player, results.flat()));
    const groups = results.map(scoreGroup);
    const [first] = scores;
    return {
      data: { ...options, players: scores, groups },
      sections: describe(options, scores, groups),
      targets:
        min === undefined ? [] : [{ name: `${first.name} wins`, value: winRate(first), min, unit: '%' }],
    };
  },
};
