import { EraseAccount } from './account-erase.ts';
import { AccountPage } from './account-page.ts';
import { Leaderboard } from './leaderboard.ts';
import { OutboxList } from './outbox-list.ts';
import { ProgressCard } from './progress-card.ts';
import { Recovery } from './recovery.ts';
import { ScoreCard } from './score-card.ts';
import { ServerSaveList } from './server-save-list.ts';

export const ACCOUNT_ELEMENTS = {
  'dukes-erase-account': EraseAccount,
  'dukes-outbox': OutboxList,
  'dukes-heirloom': ProgressCard,
  'dukes-recovery': Recovery,
  'dukes-score': ScoreCard,
  'dukes-server-saves': ServerSaveList,
  'dukes-account': AccountPage,
  'dukes-leaderboard': Leaderboard,
};
