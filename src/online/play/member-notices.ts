import type { Lobby } from '../../protocol/messages.ts';
import type { TagContext } from '../../runtime/tag-context.ts';

/** Tells the player of others who have joined, left, come back or become ready between two lobbies. */
export function announceMemberChanges(
  tag: TagContext,
  before: Lobby,
  now: Lobby,
  isOut: (seat: number) => boolean,
): void {
  now.members.forEach(({ name, seat, present, ready }, index) => {
    if (seat === null || index === now.you) return;
    const was = before.members.find((member) => member.name === name && member.seat === seat);
    if (now.stage === 'playing') {
      if (!was || was.present === present) return;
      if (present) tag.notify(tag.t('room.back', { name }));
      else tag.notify(tag.t(isOut(seat) ? 'room.departed' : 'room.gone', { name }));
    } else if (!was) {
      tag.announce(tag.t('room.came', { name }));
    } else if (ready && !was.ready) {
      const rematch = now.stage === 'over';
      tag.announce(
        rematch ? tag.t('room.challenge', { names: name, count: 1 }) : tag.t('room.isReady', { name }),
      );
    }
  });
}
