import { order } from '../../runtime/saves.ts';
import { readSetting } from '../../runtime/settings.ts';
import type { TagContext } from '../../runtime/tag-context.ts';
import type { Lobby } from '../../protocol/messages.ts';
import { matchesOf, type Wish } from './terms.ts';

const nameOf = (element: HTMLElement): string => element.id || order(element);

/** The host page's address, with the room and its game. It never names a server: only the site does. */
export function inviteLink({ element }: TagContext, { room, match }: Lobby): string {
  const url = new URL(element.ownerDocument.URL);
  // The page's own parameters keep their spelling.
  const kept = url.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && !/^dukes[=-]/.test(pair));
  const query = new URLSearchParams({
    'dukes-room': room,
    'dukes-match': match,
    'dukes-tag': nameOf(element),
  });
  url.search = [...kept, query].join('&');
  return url.href;
}

/** Where the page's address invites this tag, if anywhere. */
export function readInvite(tag: TagContext): Wish | null {
  const { element, setup } = tag;
  const query = new URL(element.ownerDocument.URL).searchParams;
  const fixed = setup.get('locked') && setup.get('room');
  if (!query.has('dukes-room') || query.get('dukes-tag') !== nameOf(element) || fixed) return null;
  const offered = matchesOf(setup);
  const room = readSetting('room', query.get('dukes-room'));
  const match = offered.find((kind) => kind === query.get('dukes-match'));
  if (room && match) return { room, match, watch: setup.get('spectate') };
  const message = `The invite link is ignored: it must name a room and one of ${offered.join(', ')}.`;
  console.warn(`<dukes-of-the-realm> ${message}`);
  tag.emit('error', { code: 'bad-link', message });
  return null;
}
