import { pageLink, pageQuery, tagIdentifier } from '../../runtime/page-address.ts';
import { readSetting, SETTINGS } from '../../runtime/settings.ts';
import type { TagContext } from '../../runtime/tag-context.ts';
import type { Lobby } from '../../protocol/messages.ts';
import { matchesOf, type Wish } from './terms.ts';

/** The host page's address, with the room and its game. It never names a server: only the site does. */
export function inviteLink({ element }: TagContext, { room, match }: Lobby): string {
  const query = new URLSearchParams({
    'dukes-room': room,
    'dukes-match': match,
    'dukes-tag': tagIdentifier(element),
  });
  return pageLink(element, query);
}

/** Where the page's address invites this tag, if anywhere. */
export function readInvite(tag: TagContext): Wish | null {
  const { element, settings } = tag;
  const query = pageQuery(element);
  const fixed = settings.get('locked') && settings.get('room');
  if (!query.has('dukes-room') || query.get('dukes-tag') !== tagIdentifier(element) || fixed) return null;
  const offered = matchesOf(settings);
  const room = readSetting(SETTINGS.room, query.get('dukes-room'));
  const match = offered.find((kind) => kind === query.get('dukes-match'));
  if (room && match) return { room, match, watch: settings.get('spectate') };
  const message = `The invite link is ignored: it must name a room and one of ${offered.join(', ')}.`;
  tag.warn('bad-link', message);
  return null;
}
