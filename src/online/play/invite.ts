import type { Lobby } from '../../protocol/messages.ts';
import { pageQuery, tagIdentifier } from '../../runtime/page-address.ts';
import { pageLink } from '../../runtime/page-link.ts';
import { itemName } from '../../runtime/storage-key.ts';
import type { TagContext } from '../../runtime/tag-context.ts';
import type { JoinOptions } from './join-options.ts';
import type { MatchList } from './match-list.ts';

/** The host page's address, with the room and its game. It never names a server: only the site does. */
export function inviteLink({ element }: TagContext, { room, match }: Lobby): string {
  const query = new URLSearchParams({
    'dukes-room': room,
    'dukes-match': match,
    'dukes-tag': tagIdentifier(element),
  });
  return pageLink(element, query);
}

/** The room's name in the page's address, unchecked. */
export const invitedRoom = ({ element }: TagContext): string | null => pageQuery(element).get('dukes-room');

/** Where the page's address invites this tag, if anywhere. */
export function readInvite(tag: TagContext, matches: MatchList): JoinOptions | null {
  const { element, settings } = tag;
  const query = pageQuery(element);
  const roomIsFixed = settings.get('locked') && settings.get('room');
  const forThisTag = query.has('dukes-room') && query.get('dukes-tag') === tagIdentifier(element);
  if (isInviteUsed(tag) || !forThisTag || roomIsFixed) return null;
  const room = settings.parse('room', invitedRoom(tag));
  const match = matches.findOffered(query.get('dukes-match'));
  if (room && match) return { room, match: match.name, watch: settings.get('spectate') };
  const names = matches.offered.map(({ name }) => name).join(', ');
  tag.warn('bad-link', `The invite link is ignored: it must name a room and one of ${names}.`);
  return null;
}

const usedInviteItem = ({ storage }: TagContext): string => itemName(storage.key, 'invitation');

/** Keeps a reload from following the invitation again. The address is the host page's, so it is not rewritten. */
export function markInviteUsed(tag: TagContext): void {
  const room = invitedRoom(tag);
  try {
    if (room && tag.storage.enabled) sessionStorage[usedInviteItem(tag)] = room;
  } catch {
    // A reload then follows the invitation again.
  }
}

/** Following the link anew, unlike a reload, renews the invitation. */
function isInviteUsed(tag: TagContext): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  try {
    if (navigation?.type === 'navigate') sessionStorage.removeItem(usedInviteItem(tag));
    return sessionStorage[usedInviteItem(tag)] === invitedRoom(tag);
  } catch {
    return false;
  }
}
