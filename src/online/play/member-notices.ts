import type { Lobby, Member } from '../../protocol/messages.ts';
import type { TagContext } from '../../runtime/tag-context.ts';

/** Members have no ids, so a new name is known by standing where a name has gone, in a list that is otherwise the same. */
function beforeRenaming(before: Lobby, now: Lobby, index: number): Member | undefined {
  const was = before.members[index];
  const { seat, rating } = now.members[index];
  const othersAreSame =
    before.members.length === now.members.length &&
    before.members.every(({ name }, at) => at === index || name === now.members[at].name);
  return othersAreSame && was.present && was.seat === seat && was.rating === rating ? was : undefined;
}

/** Tells the player of others who have joined, left, come back, changed their name or become ready between two lobbies. */
export function announceMemberChanges(
  tag: TagContext,
  before: Lobby,
  now: Lobby,
  isOut: (seat: number) => boolean,
): void {
  now.members.forEach(({ name, seat, present, ready }, index) => {
    if (seat === null || index === now.you) return;
    // Seats move up when someone leaves a lobby.
    const was =
      before.members.find((member) => member.name === name && member.seat !== null) ??
      beforeRenaming(before, now, index);
    if (now.stage === 'playing') {
      if (!was || was.present === present) return;
      if (present) tag.notify(tag.t('room.back', { name }));
      else tag.notify(tag.t(isOut(seat) ? 'room.departed' : 'room.gone', { name }));
    } else if (!was) {
      tag.announce(tag.t('room.came', { name }));
    } else if (was.name !== name) {
      tag.announce(tag.t('room.renamed', { before: was.name, name }));
    } else if (ready && !was.ready) {
      const rematch = now.stage === 'over';
      tag.announce(
        rematch ? tag.t('room.challenge', { names: name, count: 1 }) : tag.t('room.isReady', { name }),
      );
    }
  });
}
