import { distinctUntilChanged, map, of, switchMap, type Observable } from 'rxjs';
import type { Member } from '../../protocol/messages.ts';
import type { RoomSession } from './room-session.ts';

/** Those who are away from a seat that is still in the game, which the advisor therefore plays. */
export function advisedMembers(room: RoomSession): Member[] {
  const { lobby } = room.state;
  if (lobby?.stage !== 'playing') return [];
  return lobby.members.filter(({ seat, present }) => seat !== null && !present && !room.isOut(seat));
}

/** Fires with each state of the room, and when a seat that the advisor plays falls, of which the lobby says nothing. */
export const roomChanges = (room: RoomSession): Observable<unknown> =>
  room.state$.pipe(
    switchMap(({ store }) =>
      store
        ? store.snapshot$.pipe(
            map(() => advisedMembers(room).length),
            distinctUntilChanged(),
          )
        : of(null),
    ),
  );
