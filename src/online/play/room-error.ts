import { DukesError } from '../../engine/error.ts';
import type { RoomRefusalReason } from '../../protocol/refusal.ts';

type RoomErrorCode = RoomRefusalReason | 'banned' | 'server-unreachable' | 'room-lost';

/** What the host page is told. The player reads the string `trouble.<code>` or `refused.<code>`. */
const MESSAGES: Record<RoomErrorCode, string> = {
  'server-unreachable': 'The server cannot be reached, or does not accept pages of this origin.',
  'room-lost': 'The server no longer has the game that was being played.',
  'update-needed': 'This script and the server are of different releases: update the older.',
  'bad-message': 'The server could not read what was sent.',
  'bad-terms': 'The server does not accept these settings for a room.',
  'too-large': 'A message was too large for the server.',
  'too-fast': 'The server was asked too often.',
  'not-your-seat': 'That seat is not this page’s.',
  'not-playing': 'The room is not playing.',
  'other-game': 'A room of that name is playing another game.',
  'room-full': 'The room is full.',
  'server-full': 'The server is full.',
  'bad-origin': 'The server does not accept pages of this origin.',
  'room-closed': 'The server has closed the room.',
  replaced: 'Another tab has taken this seat.',
  banned: 'The server has banned this guest.',
};

/** Why a connection ended. Any reason that is not known means that the server was not reached. */
export function roomError(reason: string, server: string): DukesError {
  const code = (Object.hasOwn(MESSAGES, reason) ? reason : 'server-unreachable') as RoomErrorCode;
  return new DukesError(code, `server="${server}": ${MESSAGES[code]}`);
}

/** Whether a refusal from within a room ends the connection, and not just the message that it answers. */
export const endsConnection = (reason: string): boolean => ['replaced', 'room-closed'].includes(reason);

/** Whether the server was reached, and only this room refused the page. */
export const isRefusedByRoom = (error?: DukesError): boolean =>
  ['other-game', 'room-full', 'bad-terms'].includes(error?.code ?? '');

/** Whether the room no longer exists, so that joining again creates a new one. */
export const isRoomGone = ({ code }: DukesError): boolean => ['room-lost', 'room-closed'].includes(code);

/** Whether connecting again, a little later, may well succeed. */
export const isTemporary = ({ code }: DukesError): boolean =>
  ['server-unreachable', 'too-fast', 'too-large', 'server-full'].includes(code);

/** Whether the page has nothing to come back for. A reload is the cure for an old script, and a taken seat's game goes on. */
export const isFinal = (error: DukesError): boolean =>
  !isTemporary(error) && !['update-needed', 'replaced'].includes(error.code);
