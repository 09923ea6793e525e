import sun from 'game-icon:sun';
import type { MatchKind, OptionsOf } from '../../protocol/match-kind.ts';
import { playDaily } from '../../runtime/daily.ts';
import type { OnlineListing, RankedSolo } from '../../runtime/online-listing.ts';
import { CROWN } from '../../ui/glyphs.ts';
import { CONQUEST_BOARD, CONQUEST_MATCH, RANKED_DAILY } from './online.ts';
import type { Setup } from './rules/options.ts';
import type { ConquestSnapshot } from './rules/types.ts';

type Options = OptionsOf<typeof CONQUEST_MATCH>;

const dailyMap: RankedSolo = {
  mode: 'conquest',
  ranked: RANKED_DAILY,
  counts: (game) => /^daily-\d{4}-\d\d-\d\d$/.test(game.seed) && game.snapshot().outcome === 'won',
  playerName(game) {
    const { dukes, seat } = game.snapshot() as ConquestSnapshot;
    return dukes[seat].name;
  },
  play(services) {
    services.tag.settings.switchMode('conquest');
    return playDaily(services);
  },
};

const match: MatchKind = {
  ...CONQUEST_MATCH,
  describe({ rules, gridWidth, gridHeight, neutrals, turnDuration, seats, players, difficulty }: Options, t) {
    const words = [
      t('terms.rules', { rules: t(`rules.${rules}`) }),
      t('terms.map', { width: gridWidth, height: gridHeight }),
      t('terms.neutrals', { count: neutrals }),
      t('terms.pace', { count: Math.round(60_000 / turnDuration) }),
    ];
    return seats > players ? [...words, t('terms.rivals', { level: t(`difficulty.${difficulty}`) })] : words;
  },
  practice: ({ rules, gridWidth, gridHeight, neutrals, players }: Options, seed, name): Setup => ({
    seed,
    rules,
    gridWidth,
    gridHeight,
    neutrals,
    dukes: ['human', ...Array(players - 1).fill('normal')],
    names: [name],
  }),
};

const listing: OnlineListing = {
  matches: [{ ...match, icon: CROWN, rated: true }],
  boards: [
    { ...CONQUEST_BOARD, icon: CROWN },
    { ...RANKED_DAILY.board, icon: sun, solo: dailyMap },
  ],
  strings: ['conquest'],
};

export default listing;
