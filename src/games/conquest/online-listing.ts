import sun from 'game-icon:sun';
import { playDaily } from '../../runtime/daily.ts';
import type { OnlineListing, RankedSolo } from '../../runtime/online-listing.ts';
import { CROWN } from '../../ui/glyphs.ts';
import { CONQUEST_BOARD, CONQUEST_MATCH, RANKED_DAILY } from './online.ts';

const dailyMap: RankedSolo = {
  mode: 'conquest',
  ranked: RANKED_DAILY,
  counts: (game) => /^daily-\d{4}-\d\d-\d\d$/.test(game.seed) && game.snapshot().outcome === 'won',
  play(services) {
    services.tag.settings.switchMode('conquest');
    return playDaily(services);
  },
};

const listing: OnlineListing = {
  matches: [{ ...CONQUEST_MATCH, icon: CROWN, rated: true }],
  boards: [
    { ...CONQUEST_BOARD, icon: CROWN },
    { ...RANKED_DAILY.board, icon: sun, solo: dailyMap },
  ],
  strings: ['conquest'],
};

export default listing;
