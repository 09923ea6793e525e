import type { TemplateResult } from 'lit';
import type { Game, Reader, Rules, Shape } from '../engine/contract.ts';
import type { DukesError } from '../engine/error.ts';
import type { Heirloom } from '../online/account/games.ts';
import type { Catalogue } from './language.ts';
import type { Facts } from './language.ts';
import type { Session } from './session.ts';
import type { SettingName, Settings } from './settings.ts';
import type { Choices } from './setup.ts';
import type { GameStore } from './game-store.ts';

/** Help that lives beside a game in play. Each is an element that extends its namesake in `ui/help/`. */
export type Aid = 'guide' | 'hint' | 'sound';

/** The "How to play" page, as keys of strings. A key's label that is no string's key is shown as it is. */
export interface Manual {
  paragraphs: string[];
  keys: [labels: string[], effect: string][];
}

type Lazy<T> = () => Promise<{ default: T }>;

/** All that the shell knows of a game: the default export of its folder's `index.ts`. */
export interface GameModule<S extends Shape = Shape> {
  rules: Rules<S>;
  reader(): Promise<Reader<S>>;

  /** Its files in `locales/<language>/`, and any whose English comes with the module. */
  strings: string[];
  english?: Record<string, Catalogue>;

  /** What its settings screen offers, in order. */
  fields: SettingName[];
  /** Those of its fields, each a choice of keywords, that the title screen offers side by side. */
  featured?: SettingName[];
  /** The keywords that it takes, for a field where that is not all of them. */
  keywords?: { [Name in SettingName]?: readonly string[] };
  /** Defaults that follow from other settings, such as a preset's. */
  defaults?(settings: Settings): Choices;
  /**
   * The engine's options: those `given` over the settings. With none given, they are a sound setup as they
   * stand. Whatever had to be bent goes to `warn`.
   */
  options(settings: Settings, given: Record<string, unknown>, warn: (fault: DukesError) => void): S['setup'];
  /** Completes those options with what must be waited for. The daily game goes without. */
  prepare?(session: Session, options: S['setup']): Promise<void>;
  /** What the daily game takes in place of the defaults. */
  daily?: Choices;
  /** Settings that a link must take from the game in play, since the player chose them elsewhere. */
  shared?(snapshot: S['snapshot']): Choices;

  /**
   * The task that puts up its `Session.foyer`, if it wants one as things stand. Play then leads there, and the
   * menu and the last screen have a button for it, named by the string `foyer.<mode>`.
   */
  foyer?(session: Session): (() => Promise<void>) | undefined;
  /** Told of each game that is put in play, new or loaded, but of no replay. */
  watch?(session: Session, store: GameStore): void;
  /** What it hands down from game to game, for a server to keep. */
  heirloom?: Lazy<(session: Session) => Heirloom>;

  /** A seat's colour in the lobby, by its place counted from the player's own, if not that of a duke's arms. */
  livery?(place: number): string;

  /** Milliseconds a turn at speed ×1. A game that moves only by commands has none. */
  pace?(settings: Settings): number;
  /** The string and facts that name a turn, if not "Turn {turn}". */
  turnLabel?(turn: number, over?: boolean): [key: string, facts: Facts];
  /** Its events that the host page hears, as `dukes-<type>`. */
  publicEvents?: S['event']['type'][];

  elements: Record<string, CustomElementConstructor>;
  /** One element that implements `Scene`. */
  scene(): TemplateResult;
  /** A game worth looking at, and the picture of it behind the title screen. */
  backdrop: { game(): Game<S>; picture(): TemplateResult };
  /** The element that tells the game's story on the last screen. */
  chronicle(): Promise<CustomElementConstructor>;
  /** Each part is downloaded alone. The guide's strings are in `<mode>-guide.json`, the rest in `<mode>-help.json`. */
  help: Record<Aid, Lazy<CustomElementConstructor>> & { manual: Lazy<Manual> };
  /** Its own `strings` hold those of its guide and help too, so it has no such catalogues. */
  helpInStrings?: boolean;
  /** Whether a newcomer is shown the guide unasked in this game. Without it, any game will do. */
  teaches?(snapshot: S['snapshot']): boolean;
}
