import type { Hosting, MatchRules } from '../../protocol/hosting.ts';
import type { OptionsOf } from '../../protocol/match-kind.ts';
import { CONQUEST_BOARD, CONQUEST_MATCH, RANKED_DAILY } from './online.ts';
import { conquestRules, type Conquest } from './rules/index.ts';
import { capacity } from './rules/placement.ts';
import { PRESETS } from './rules/presets.ts';
import { conquestReader } from './rules/reader.ts';

type Options = OptionsOf<typeof CONQUEST_MATCH>;

/** A turn's work grows with the castles, so a map with more than this many gets a longer turn. */
const FEW_CASTLES = 24;
const MS_PER_CASTLE = 2;

/**
 * A master is allowed half a millisecond a turn among this many castles, and more among more. A turn is made long
 * enough that a room's masters take no more than a twentieth of it.
 */
const MASTER_CASTLES = 16;
const MS_PER_MASTER = 10;

function shortestTurn({ difficulty }: Options, seats: number, castles: number): number {
  // A rematch may begin with the fewest people, and masters in all other seats.
  const masters = difficulty === 'master' ? seats - CONQUEST_MATCH.players.min : 0;
  const forMasters = Math.ceil(masters * MS_PER_MASTER * Math.max(1, castles / MASTER_CASTLES));
  return Math.max(forMasters, castles > FEW_CASTLES ? castles * MS_PER_CASTLE : 0);
}

/** On a small grid, neutrals give way first and then NPCs. If the people alone do not fit, the grid grows. */
function reconcile(options: Options): Options {
  const { players } = options;
  let { gridWidth, gridHeight } = options;
  while (capacity(gridWidth, gridHeight) < players) {
    if (gridWidth <= gridHeight) gridWidth += 10;
    else gridHeight += 10;
  }
  const maxCastles = capacity(gridWidth, gridHeight);
  const seats = Math.min(Math.max(options.seats, players), maxCastles);
  const neutrals = Math.min(options.neutrals, maxCastles - seats);
  const turnDuration = Math.max(options.turnDuration, shortestTurn(options, seats, seats + neutrals));
  return { ...options, gridWidth, gridHeight, seats, neutrals, turnDuration };
}

const match: MatchRules<Conquest, Options> = {
  kind: CONQUEST_MATCH,
  rules: conquestRules,
  reconcile,
  // Two strangers get the small map, for a short game.
  quickOptions(players) {
    const { gridWidth, gridHeight, neutrals } = players === 2 ? PRESETS.skirmish : PRESETS.realm;
    return { gridWidth, gridHeight, neutrals };
  },
  setup({ players, seats, difficulty, turnDuration, ...forRules }, seed, names) {
    const dukes = Array.from({ length: seats }, (_, seat) => (seat < names.length ? 'human' : difficulty));
    return { ...conquestReader.options({ ...forRules, seed, dukes, names }), isMatch: true };
  },
  pace: ({ turnDuration }) => turnDuration,
  advisor: { orders: 3, turns: 4 },
  isOut: (state, seat) => state.dukes[seat].out,
  ratingBoard: CONQUEST_BOARD,
};

export const conquestHosting: Hosting = { matches: [match], rankedGames: [RANKED_DAILY] };
