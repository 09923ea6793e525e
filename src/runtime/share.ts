import type { GameModule } from './game-module.ts';
import { order } from './saves.ts';
import type { Session } from './session.ts';
import { attributeOf, readSetting, type SettingName } from './settings.ts';
import { accepted } from './warnings.ts';
import { signedNames } from './setup.ts';

/** The query parameter that names the tag. Each setting follows as `dukes-<attribute>`. */
const TAG = 'dukes';

const parameter = (name: SettingName): string => `${TAG}-${attributeOf(name)}`;
const nameOf = (element: HTMLElement): string => element.id || order(element);

/** The settings that decide which game is played. The player's name and pace stay their own. */
export const sharedNames = (module: GameModule): SettingName[] => [
  ...new Set<SettingName>([...signedNames(module).filter((name) => name !== 'playerName'), 'seed']),
];

/** A link to this page that sets up the game in play, or null if settings alone did not make that game. */
export function shareLink({ tag, module, store, signature }: Session): string | null {
  if (!module || !store || !signature || store.game.tape || tag.setup.get('locked')) return null;
  // The signature holds the settings that the game began with, which may have been changed since.
  const [values, , src, options] = JSON.parse(signature) as [unknown[], boolean, string | null, object];
  if (src || Object.keys(options).some((key) => key !== 'seed')) return null;
  const signed = signedNames(module);
  const url = new URL(tag.element.ownerDocument.URL);
  // The page's own parameters keep their spelling.
  const kept = url.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && !/^dukes[=-]/.test(pair));
  const query = new URLSearchParams({ [TAG]: nameOf(tag.element), [parameter('mode')]: store.game.mode });
  const chosen = module.shared?.(store.snapshot$.value);
  for (const name of sharedNames(module))
    query.set(
      parameter(name),
      name === 'seed' ? store.game.seed : String(chosen?.[name] ?? values[signed.indexOf(name)] ?? ''),
    );
  url.search = [...kept, query].join('&');
  return url.href;
}

/** Takes the settings in the page's address as the player's choices, if they are for this tag. */
export async function followLink(session: Session): Promise<void> {
  const { tag } = session;
  const { setup, element } = tag;
  const query = new URL(element.ownerDocument.URL).searchParams;
  if (query.get(TAG) !== nameOf(element) || setup.get('locked') || setup.get('src')) return;

  const refuse = (name: SettingName, accepts: string): void => {
    const text = query.get(parameter(name))!.slice(0, 60);
    const message = `The link's ${attributeOf(name)}="${text}" is ignored: it accepts ${accepts}.`;
    console.warn(`<dukes-of-the-realm> ${message}`);
    tag.emit('error', { code: 'bad-link', message });
  };

  const current = setup.get('mode');
  const offered = setup.modes;
  const asked = readSetting('mode', query.get(parameter('mode')));
  const mode = asked === null ? current : asked;
  if (!mode || (mode !== current && !offered.includes(mode))) return refuse('mode', offered.join(', '));

  const [module] = await Promise.all([session.loadModule(mode), tag.language.load(['dialogs'])]);
  for (const name of sharedNames(module)) {
    if (!query.has(parameter(name))) continue;
    const value = readSetting(name, query.get(parameter(name)));
    if (value === undefined) refuse(name, accepted(name));
    else Object.assign(setup.choices, { [name]: value });
  }
  setup.switchTo(mode);
  tag.notify(tag.t('share.opened'));
}
