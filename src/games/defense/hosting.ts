import { PROGRESS_SAVE_MODE } from '../../protocol/api.ts';
import type { Hosting, MatchRules } from '../../protocol/hosting.ts';
import type { OptionsOf } from '../../protocol/match-kind.ts';
import { COOP_BOARD, COOP_MATCH, DUEL_BOARD, DUEL_MATCH, RANKED_ENDLESS } from './online.ts';
import { defenseRules, type Defense } from './rules/index.ts';
import { TURN_MS } from './rules/kinds.ts';
import { defenseReader } from './rules/reader.ts';

type Kind = typeof COOP_MATCH | typeof DUEL_MATCH;

const endlessMatch = (kind: Kind): MatchRules<Defense, OptionsOf<Kind>> => ({
  kind,
  rules: defenseRules,
  setup: ({ difficulty, ...forRules }, seed, names) => ({
    ...defenseReader.options({
      ...forRules,
      seed,
      difficulty: difficulty === 'classic' ? 'normal' : difficulty,
      mission: 'endless',
      players: names.length,
      duel: kind === DUEL_MATCH,
    }),
    // Allies have nobody to resign to, and one of them must not end the game for all.
    ...(kind === DUEL_MATCH && { isMatch: true }),
  }),
  pace: () => TURN_MS,
  advisor: { orders: 1, turns: 5 },
  isOut: ({ fields, kingdoms }, seat) => (fields[kingdoms[seat].field].ending ?? 'victory') !== 'victory',
  readyCheck: {
    command: { type: 'startWave' },
    isWaiting: (state) => state.phase === 'building',
    isReady: (state, seat) => state.kingdoms[seat].ready,
  },
});

/** Games on easy do not count. */
function wavesBeaten({ difficulty, wave, phase }: Defense['state']): number | null {
  if (difficulty === 'easy') return null;
  return phase === 'battle' ? wave - 1 : wave;
}

export const defenseHosting: Hosting = {
  matches: [
    { ...endlessMatch(COOP_MATCH), teamScore: { board: COOP_BOARD, of: wavesBeaten } },
    { ...endlessMatch(DUEL_MATCH), ratingBoard: DUEL_BOARD },
  ],
  rankedGames: [RANKED_ENDLESS],
  saveModes: [PROGRESS_SAVE_MODE],
};
