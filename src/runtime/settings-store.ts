import { distinctUntilChanged, map, startWith, Subject, type Observable } from 'rxjs';
import { createRandom } from '../engine/random.ts';
import type { GameModule } from './game-module.ts';
import { ReflectedAttribute } from './reflected-attribute.ts';
import {
  attributeOf,
  plainLevel,
  readSetting,
  SETTING_NAMES,
  SETTINGS,
  settingsFor,
  type Schema,
  type Setting,
  type SettingName,
  type Settings,
} from './settings.ts';

/** What the player picked on the settings screen. `null` stands for "the default, whatever the tag says". */
export type Choices = { [Name in SettingName]?: Settings[Name] | null };

/** The settings that a signature holds, in its order. */
export const signatureFields = (game: GameModule): SettingName[] =>
  game.setup.fields.filter((name) => name !== 'turnDuration');

/** What `src` falls back to when a child script stands in for it, so that the child counts wherever `src` does. */
const INLINE_SOURCE = 'inline';

/** One tag's settings: the player's choices, over its attributes, over the game's defaults. */
export class SettingsStore {
  readonly schema: Schema;
  readonly #element: HTMLElement;
  readonly #allModes: readonly string[];
  readonly #mode: ReflectedAttribute;
  readonly #paused: ReflectedAttribute;
  readonly #changes$ = new Subject<void>();
  #choices: Readonly<Choices> = {};
  /** The menu's games from before the tag itself wrote `mode`. */
  #offeredModes?: readonly string[];

  readonly changes$ = this.#changes$.asObservable();
  /** The level that the player last chose in a game. Any choice, attribute or preset goes before it. */
  rememberedLevel?: (mode: string) => unknown;

  constructor(element: HTMLElement, modes: readonly string[]) {
    this.#element = element;
    this.#allModes = modes;
    this.#mode = new ReflectedAttribute(element, 'mode');
    this.#paused = new ReflectedAttribute(element, 'paused');
    this.schema = settingsFor(modes);
  }

  get choices(): Readonly<Choices> {
    return this.#choices;
  }

  choose(choices: Choices): void {
    this.#choices = { ...this.#choices, ...choices };
    this.#changes$.next();
  }

  /** Drops the player's choice, so that the attribute counts again. The tag calls it when an attribute changes. */
  resetToAttribute(name: SettingName): void {
    const { [name]: dropped, ...others } = this.#choices;
    this.#choices = others;
    this.#changes$.next();
  }

  /** A text as a value of this setting: `null` when it is absent or blank, `undefined` when it is bad. */
  parse<Name extends SettingName>(name: Name, text: string | null): Settings[Name] | null | undefined {
    return readSetting(this.schema[name] as Setting<Settings[Name]>, text);
  }

  /** What the player or the site has set, if either has. */
  given<Name extends SettingName>(name: Name, choices = this.#choices): Settings[Name] | null {
    const value =
      name in choices ? choices[name] : this.parse(name, this.#element.getAttribute(attributeOf(name)));
    return (value ?? null) as Settings[Name] | null;
  }

  get<Name extends SettingName>(name: Name): Settings[Name] {
    return this.given(name) ?? (this.#fallback(name) as Settings[Name]);
  }

  /** The child that holds a scenario, a save or a replay. The attribute `src` goes before it. */
  get inlineSource(): Element | null {
    return this.given('src') ? null : this.#element.querySelector(':scope>script[type="application/json"]');
  }

  /** Every setting, with the defaults of this game. */
  all(game: GameModule | null, choices = this.#choices): Settings {
    const over = (defaults: Choices = {}): Settings =>
      Object.fromEntries(
        SETTING_NAMES.map((name) => [
          name,
          this.given(name, choices) ??
            (name in defaults ? defaults[name] : this.#fallback(name, choices, game)),
        ]),
      ) as Settings;
    const settings = over(game?.setup.defaults?.(over()));
    // The player may have chosen a level in another game that this one lacks. Only a site's is a mistake.
    if (choices.difficulty && game?.setup.keywords?.difficulty?.includes(choices.difficulty) === false)
      settings.difficulty = plainLevel(choices.difficulty);
    return settings;
  }

  /** A value that is worked out from the settings: now, and whenever it changes. */
  select<T>(read: () => T): Observable<T> {
    return this.#changes$.pipe(startWith(undefined), map(read), distinctUntilChanged());
  }

  /** The games that the title screen offers. */
  get modes(): readonly string[] {
    const mode = this.parse('mode', this.#mode.siteValue);
    return this.given('modes') ?? this.#offeredModes ?? (mode ? [mode] : this.#allModes);
  }

  /** Changes game for the player. Unlike a `mode` that the site sets, this takes no other game off the menu. */
  switchMode(mode: string): void {
    if (mode === this.get('mode')) return;
    this.#offeredModes = this.modes;
    this.#mode.write(mode);
  }

  setPaused(paused: boolean): void {
    this.#paused.write(paused ? '' : null);
  }

  /** Keeps the player's game and pause through a page's copying or morphing of the tag. */
  reconcile(): void {
    this.#mode.reconcile();
    this.#paused.reconcile();
  }

  /** Equal for two games that were asked for in the same way, so that `autostart` resumes only its own. */
  signature(game: GameModule, options: object = {}, choices?: Choices): string {
    const settings = this.all(game, choices);
    const fields = signatureFields(game).map((name) => settings[name]);
    const inline = this.inlineSource?.textContent;
    // A generator's first state is a hash of its seed.
    const source = inline ? createRandom(inline).state() : settings.src;
    return JSON.stringify([fields, settings.spectate, source, options]);
  }

  /** The language asked for here or by the nearest ancestor, across shadow roots. */
  get language(): string {
    return this.given('lang') ?? inheritedLanguage(this.#element) ?? 'en';
  }

  #fallback(name: SettingName, choices = this.#choices, game?: GameModule | null): unknown {
    // A choice of `null`, as in the daily game, asks for the default that everyone has.
    if (name === 'difficulty' && !(name in choices)) {
      const level = this.parse(name, `${this.rememberedLevel?.(game?.rules.mode ?? this.get('mode'))}`);
      if (level) return level;
    }
    return name === 'src' && this.inlineSource ? INLINE_SOURCE : this.schema[name].fallback;
  }
}

function inheritedLanguage(node: Node): string | undefined {
  const parent = node.parentNode ?? (node as Partial<ShadowRoot>).host;
  if (!parent) return undefined;
  const text = (parent as Partial<Element>).getAttribute?.('lang') ?? null;
  return readSetting(SETTINGS.lang, text) ?? inheritedLanguage(parent);
}
