import type { GameModule } from './game-module.ts';
import { isMadeBySettings } from './made-by-settings.ts';
import { LINK_PARAMETER, pageQuery, tagIdentifier } from './page-address.ts';
import { pageLink, SCENARIO_PARAMETER } from './page-link.ts';
import type { Services } from './services.ts';
import { signatureFields } from './settings-store.ts';
import { attributeOf, type SettingName } from './settings.ts';

const parameter = (name: SettingName): string => `${LINK_PARAMETER}-${attributeOf(name)}`;

/** The settings that decide which game is played. The player's name and pace stay their own. */
export const linkedFields = (module: GameModule): SettingName[] => [
  ...new Set<SettingName>([...signatureFields(module).filter((name) => name !== 'playerName'), 'seed']),
];

/** A link to this page that sets up the game in play, or null if settings alone did not make that game. */
export function shareLink({ tag, session }: Services): string | null {
  const { play, replay } = session.screen;
  if (!play || !isMadeBySettings(play.signature) || replay || tag.settings.get('locked')) return null;
  const { module, store, signature } = play;
  // The signature holds the settings that the game began with, which may have been changed since.
  const [values] = JSON.parse(signature) as [unknown[]];
  const fields = signatureFields(module);
  const chosen = { ...module.setup.linked?.(store.snapshot$.value), seed: store.game.seed };
  const query = new URLSearchParams({
    [LINK_PARAMETER]: tagIdentifier(tag.element),
    [parameter('mode')]: store.game.mode,
  });
  for (const name of linkedFields(module)) {
    query.set(parameter(name), String(chosen[name] ?? values[fields.indexOf(name)] ?? ''));
  }
  return pageLink(tag.element, query);
}

/** Takes the settings in the page's address as the player's choices, or plays its scenario, if it is for this tag. */
export async function followShareLink(services: Services): Promise<void> {
  const { tag, games } = services;
  const { settings, element } = tag;
  const query = pageQuery(element);
  if (query.get(LINK_PARAMETER) !== tagIdentifier(element) || settings.get('locked') || settings.get('src'))
    return;
  if (query.has(SCENARIO_PARAMETER))
    return (await tag.download(() => import('./follow-scenario-link.ts'))).followScenarioLink(services);

  const ignore = (name: SettingName, accepts: string): void => {
    const text = query.get(parameter(name))!.slice(0, 60);
    tag.warn('bad-link', `The link's ${attributeOf(name)}="${text}" is ignored: it accepts ${accepts}.`);
  };

  const current = settings.get('mode');
  const asked = settings.parse('mode', query.get(parameter('mode')));
  const mode = asked === null ? current : asked;
  if (!mode || (mode !== current && !settings.modes.includes(mode)))
    return ignore('mode', settings.modes.join(', '));

  const [module] = await Promise.all([games.load(mode), tag.language.load(['dialogs'])]);
  for (const name of linkedFields(module).filter((field) => query.has(parameter(field)))) {
    const value = settings.parse(name, query.get(parameter(name)));
    if (value === undefined) ignore(name, settings.schema[name].accepts);
    else settings.choose({ [name]: value });
  }
  settings.switchMode(mode);
  tag.notify(tag.t('share.opened'));
}
