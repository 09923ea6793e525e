import type { TagContext } from '../../runtime/tag-context.ts';
import type { Lobby } from '../../protocol/messages.ts';

/** Tells of the other players who have come, gone or come back between two lobbies. */
export function tellComings(tag: TagContext, before: Lobby | undefined, now: Lobby): void {
  now.members.forEach(({ name, seat, present, ready }, place) => {
    if (!before || seat === null || place === now.you) return;
    const was = before.members.find((member) => member.name === name && member.seat === seat);
    if (now.stage === 'playing') {
      if (was && was.present !== present) tag.notify(tag.t(present ? 'room.back' : 'room.gone', { name }));
    } else if (!was) tag.announce(tag.t('room.came', { name }));
    else if (ready && !was.ready)
      tag.announce(
        now.stage === 'over'
          ? tag.t('room.challenge', { names: name, count: 1 })
          : tag.t('room.isReady', { name }),
      );
  });
}
