import type { OnlineListing } from '../runtime/online-listing.ts';
import type { Services } from '../runtime/services.ts';
import { define } from '../ui/define.ts';
import { Accounts } from './account/accounts.ts';
import { Scores } from './account/scores.ts';
import { SyncRegistry } from './account/sync-registry.ts';
import { CurrentRoom } from './play/current-room.ts';
import { LeftSeat } from './play/left-seat.ts';
import { MatchList } from './play/match-list.ts';
import { Navigation } from './play/navigation.ts';
import { StartScreens } from './play/start-screens.ts';
import type { Online } from './ui/context.ts';
import { DialogExtensions } from './ui/dialog-extensions.ts';
import { ROOM_ELEMENTS } from './ui/room-elements.ts';

async function loadListings({ tag, games }: Services): Promise<OnlineListing[]> {
  const loaders = Object.values(games.list).flatMap(({ online }) => online ?? []);
  const modules = await Promise.all(loaders.map((load) => tag.download(load)));
  return modules.map((module) => module.default);
}

/** Builds one tag's online play and connects its pieces. It asks nothing of the server until there is a guest. */
export async function createOnline(services: Services): Promise<Online> {
  const { tag, session } = services;
  const listings = await loadListings(services);
  define(ROOM_ELEMENTS);
  const boards = listings.flatMap((listing) => listing.boards);
  const matches = new MatchList(tag, listings);
  const accounts = new Accounts(tag);
  const scores = new Scores(services, accounts, boards);
  const screens = new StartScreens(session);
  const currentRoom = new CurrentRoom(services, accounts, screens);
  const leftSeat = new LeftSeat(services, accounts, matches, currentRoom);
  return {
    matches,
    boards,
    accounts,
    scores,
    syncs: new SyncRegistry(services, accounts),
    currentRoom,
    leftSeat,
    navigation: new Navigation(services, matches, currentRoom, screens, leftSeat),
    dialogExtensions: new DialogExtensions(tag, accounts, scores),
  };
}
