import swords from 'game-icon:crossed-swords';
import smallSwords from 'game-icon:crossed-swords/small';
import hands from 'game-icon:shaking-hands';
import tower from 'game-icon:watchtower';
import smallTower from 'game-icon:watchtower/small';
import type { MatchKind, OptionsOf } from '../../protocol/match-kind.ts';
import type { OnlineListing } from '../../runtime/online-listing.ts';
import { rankedEndless } from './online-endless.ts';
import { COOP_BOARD, COOP_MATCH, DUEL_BOARD, DUEL_MATCH, RANKED_ENDLESS } from './online.ts';
import type { DefenseSetup } from './rules/types.ts';

type Kind = typeof COOP_MATCH | typeof DUEL_MATCH;

const levelOf = ({ difficulty }: OptionsOf<Kind>) => (difficulty === 'classic' ? 'normal' : difficulty);

const endlessMatch = (kind: Kind): MatchKind => ({
  ...kind,
  describe: (options: OptionsOf<Kind>, t) => [
    t(`terms.goal.${kind.name}`),
    t('terms.difficulty', { level: t(`difficulty.${levelOf(options)}`) }),
  ],
  practice: (options: OptionsOf<Kind>, seed): DefenseSetup => ({
    seed,
    mission: 'endless',
    difficulty: levelOf(options),
    players: options.players,
    duel: kind === DUEL_MATCH,
    isPractice: true,
  }),
});

const listing: OnlineListing = {
  matches: [
    { ...endlessMatch(COOP_MATCH), icon: smallTower, rated: false },
    { ...endlessMatch(DUEL_MATCH), icon: smallSwords, rated: true },
  ],
  boards: [
    { ...DUEL_BOARD, icon: swords },
    { ...RANKED_ENDLESS.board, icon: tower, solo: rankedEndless },
    { ...COOP_BOARD, icon: hands },
  ],
};

export default listing;
