// This file is in the main script, so it may import only types from the rest of online play.
import { createContext } from '@lit/context';
import type { ListedBoard } from '../../runtime/online-listing.ts';
import type { Accounts } from '../account/accounts.ts';
import type { Scores } from '../account/scores.ts';
import type { SyncRegistry } from '../account/sync-registry.ts';
import type { CurrentRoom } from '../play/current-room.ts';
import type { LeftSeat } from '../play/left-seat.ts';
import type { MatchList } from '../play/match-list.ts';
import type { Navigation } from '../play/navigation.ts';
import type { DialogExtensions } from './dialog-extensions.ts';

/** The pieces of one tag's online play. Each owns its own state. */
export interface Online {
  readonly matches: MatchList;
  /** In the order of the tag's games. */
  readonly boards: readonly ListedBoard[];
  readonly accounts: Accounts;
  readonly scores: Scores;
  readonly syncs: SyncRegistry;
  readonly currentRoom: CurrentRoom;
  readonly leftSeat: LeftSeat;
  readonly navigation: Navigation;
  readonly dialogExtensions: DialogExtensions;
}

/** Null until the tag has a `server`. */
export const onlineContext = createContext<Online | null>(Symbol('online'));
