import { AccountPage } from './account.ts';
import { HeirloomCard } from './heirloom.ts';
import { Leaderboard } from './leaderboard.ts';
import { Recovery } from './recovery.ts';
import { ScoreLine } from './score.ts';
import { ServerSaves } from './server-saves.ts';

export const ELEMENTS = {
  'dukes-heirloom': HeirloomCard,
  'dukes-recovery': Recovery,
  'dukes-score': ScoreLine,
  'dukes-server-saves': ServerSaves,
  'dukes-account': AccountPage,
  'dukes-leaderboard': Leaderboard,
};
