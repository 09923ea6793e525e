import type { Setup } from '../../runtime/setup.ts';
import type { TagContext } from '../../runtime/tag-context.ts';
import { MATCHES } from '../stand-in-games.ts';
import { matchesOf } from './terms.ts';

/** The game that `match` belongs to, if the site names no `mode` and another game is on show. */
export function impliedMode(setup: Setup): string | undefined {
  const match = setup.given('match');
  // The tag writes `mode` itself for the game last played, but then goes on offering the others.
  const unnamed = !setup.given('mode') || (!setup.given('modes') && setup.modes.length > 1);
  if (!match || !unnamed || !matchesOf(setup).includes(match)) return undefined;
  return MATCHES[match].mode === setup.get('mode') ? undefined : MATCHES[match].mode;
}

/** Tells the site's owner of a `match` or `room` that none of the tag's games can use. */
export function warnOfUnusable(tag: TagContext): void {
  const { setup } = tag;
  const [match, room, mode] = [setup.given('match'), setup.get('room'), setup.get('mode')];
  const offered = matchesOf(setup);
  const warn = (message: string): void => {
    console.warn(`<dukes-of-the-realm> ${message}`);
    tag.emit('error', { code: 'bad-attribute', message });
  };
  if (match && !offered.includes(match))
    warn(`match="${match}" is ignored: it needs mode="${MATCHES[match].mode}", not "${mode}".`);
  if (room && !offered.length) warn(`room="${room}" is ignored: mode="${mode}" is played solo.`);
}
