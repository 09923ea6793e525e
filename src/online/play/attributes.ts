import type { SettingsStore } from '../../runtime/settings-store.ts';
import type { TagContext } from '../../runtime/tag-context.ts';
import { MATCHES } from '../stand-in-games.ts';
import { matchesOf } from './terms.ts';

/** The game that `match` belongs to, if the site names no `mode` and another game is on show. */
export function impliedMode(settings: SettingsStore): string | undefined {
  const match = settings.given('match');
  // The tag writes `mode` itself for the game last played, but then goes on offering the others.
  const unnamed = !settings.given('mode') || (!settings.given('modes') && settings.modes.length > 1);
  if (!match || !unnamed || !matchesOf(settings).includes(match)) return undefined;
  return MATCHES[match].mode === settings.get('mode') ? undefined : MATCHES[match].mode;
}

/** Tells the site's owner of a `match` or `room` that none of the tag's games can use. */
export function warnOfUnusable(tag: TagContext): void {
  const { settings } = tag;
  const [match, room, mode] = [settings.given('match'), settings.get('room'), settings.get('mode')];
  const offered = matchesOf(settings);
  const warn = (message: string): void => {
    tag.warn('bad-attribute', message);
  };
  if (match && !offered.includes(match))
    warn(`match="${match}" is ignored: it needs mode="${MATCHES[match].mode}", not "${mode}".`);
  if (room && !offered.length) warn(`room="${room}" is ignored: mode="${mode}" is played solo.`);
}
