import { MODES, type Mode } from '../games/index.ts';
import type { GameModule } from './game-module.ts';
import {
  attributeOf,
  readSetting,
  SETTING_NAMES,
  SETTINGS,
  type SettingName,
  type Settings,
} from './settings.ts';

/** What the player picked on the settings screen. `null` stands for "the default, whatever the tag says". */
export type Choices = { [Name in SettingName]?: Settings[Name] | null };

/** The settings that a signature holds, in its order. */
export const signedNames = (game: GameModule): SettingName[] =>
  game.fields.filter((name) => name !== 'turnDuration');

/** One tag's settings: the player's choices, over its attributes, over the game's defaults. */
export class Setup {
  choices: Choices = {};
  readonly #element: HTMLElement;
  #offered?: Mode[];

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  given<Name extends SettingName>(name: Name, choices = this.choices): Settings[Name] | null {
    const value =
      name in choices ? choices[name] : readSetting(name, this.#element.getAttribute(attributeOf(name)));
    return (value ?? null) as Settings[Name] | null;
  }

  get<Name extends SettingName>(name: Name): Settings[Name] {
    return this.given(name) ?? (SETTINGS[name].fallback as Settings[Name]);
  }

  all(game: GameModule | null, choices = this.choices): Settings {
    const over = (defaults: Choices = {}): Settings =>
      Object.fromEntries(
        SETTING_NAMES.map((name) => [
          name,
          this.given(name, choices) ?? (name in defaults ? defaults[name] : SETTINGS[name].fallback),
        ]),
      ) as Settings;
    return over(game?.defaults?.(over()));
  }

  /** The games that the title screen offers. */
  get modes(): Mode[] {
    const mode = this.given('mode');
    return this.given('modes') ?? this.#offered ?? (mode ? [mode] : MODES);
  }

  /** Changes game for the player. Unlike a `mode` that the site sets, this takes no other game off the menu. */
  switchTo(mode: string): void {
    if (mode === this.get('mode')) return;
    this.#offered = this.modes;
    this.#element.setAttribute('mode', mode);
  }

  /** Equal for two games that were asked for in the same way, so that `autostart` resumes only its own. */
  signature(game: GameModule, options: object = {}, choices?: Choices): string {
    const settings = this.all(game, choices);
    return JSON.stringify([
      signedNames(game).map((name) => settings[name]),
      settings.spectate,
      settings.src,
      options,
    ]);
  }

  /** The language asked for here or by the nearest ancestor, across shadow roots. */
  get language(): string {
    let found = this.given('lang');
    for (let node: Node | undefined = this.#element; !found && node;) {
      node = node.parentNode ?? (node as Partial<ShadowRoot>).host;
      found =
        readSetting('lang', (node as Partial<Element> | undefined)?.getAttribute?.('lang') ?? null) ?? null;
    }
    return found ?? 'en';
  }
}
