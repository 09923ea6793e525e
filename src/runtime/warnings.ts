import { attributeOf, SETTINGS, type Setting, type SettingName } from './settings.ts';
import type { TagContext } from './tag-context.ts';

/** What an attribute accepts, in words. Only a mistake needs them, so they are apart from `SETTINGS`. */
export function accepted(name: SettingName): string {
  const { keywords, range, most } = SETTINGS[name] as Setting<unknown>;
  if (name === 'modes') return `a list of ${accepted('mode')}`;
  if (name === 'lang') return 'a language tag, such as fr-CA';
  if (name === 'server') return 'an address, such as wss://example.com/realm';
  if (range) return `a whole number from ${range[0]} to ${range[1]}`;
  return most ? `up to ${most} characters` : (keywords?.join(', ') ?? '');
}

/** Tells the site's owner of an attribute whose value is ignored. */
export function warn(tag: TagContext, name: SettingName, text: string): void {
  const message = `${attributeOf(name)}="${text.slice(0, 60)}" is ignored: it accepts ${accepted(name)}.`;
  console.warn(`<dukes-of-the-realm> ${message}`);
  tag.emit('error', { code: 'bad-attribute', message });
}
