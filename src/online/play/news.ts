import type { Table } from '../../runtime/services.ts';
import type { Lobby } from '../protocol.ts';

/** Tells of the other players who have come, gone or come back between two lobbies. */
export function tellComings(table: Table, before: Lobby | undefined, now: Lobby): void {
  now.members.forEach(({ name, seat, present, ready }, place) => {
    if (!before || seat === null || place === now.you) return;
    const was = before.members.find((member) => member.name === name && member.seat === seat);
    if (now.stage === 'playing') {
      if (was && was.present !== present) table.tell(table.t(present ? 'room.back' : 'room.gone', { name }));
    } else if (!was) table.announce(table.t('room.came', { name }));
    else if (ready && !was.ready)
      table.announce(
        now.stage === 'over'
          ? table.t('room.challenge', { names: name, count: 1 })
          : table.t('room.isReady', { name }),
      );
  });
}
