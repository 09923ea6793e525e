import { ConnectionBar } from './connection-bar.ts';
import { Invitation } from './invitation.ts';
import { LobbyScreen } from './lobby.ts';
import { OnlineMenu } from './online-menu.ts';
import { OnlineScreen } from './online-screen.ts';
import { PracticeOffer } from './practice-offer.ts';
import { Rejoin } from './rejoin.ts';
import { Rematch } from './rematch.ts';
import { RoomMenu } from './room-menu.ts';

export const ROOM_ELEMENTS = {
  'dukes-connection': ConnectionBar,
  'dukes-gate': OnlineMenu,
  'dukes-hall': OnlineScreen,
  'dukes-invitation': Invitation,
  'dukes-lobby': LobbyScreen,
  'dukes-practice': PracticeOffer,
  'dukes-rejoin': Rejoin,
  'dukes-rematch': Rematch,
  'dukes-room-menu': RoomMenu,
};
