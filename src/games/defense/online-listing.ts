import swords from 'game-icon:crossed-swords';
import smallSwords from 'game-icon:crossed-swords/small';
import hands from 'game-icon:shaking-hands';
import tower from 'game-icon:watchtower';
import smallTower from 'game-icon:watchtower/small';
import type { OnlineListing } from '../../runtime/online-listing.ts';
import { rankedEndless } from './online-endless.ts';
import { COOP_BOARD, COOP_MATCH, DUEL_BOARD, DUEL_MATCH, RANKED_ENDLESS } from './online.ts';

const listing: OnlineListing = {
  matches: [
    { ...COOP_MATCH, icon: smallTower, rated: false },
    { ...DUEL_MATCH, icon: smallSwords, rated: true },
  ],
  boards: [
    { ...DUEL_BOARD, icon: swords },
    { ...RANKED_ENDLESS.board, icon: tower, solo: rankedEndless },
    { ...COOP_BOARD, icon: hands },
  ],
};

export default listing;
