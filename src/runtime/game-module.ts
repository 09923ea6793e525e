// What a game gives the page. Its rules, which need no page, are in engine/contract.ts.
import type { TemplateResult } from 'lit';
import type { Game, Reader, Rules, Shape } from '../engine/contract.ts';
import type { DukesError } from '../engine/error.ts';
import type { Rename } from '../engine/rename.ts';
import type { AssistedStore } from './assisted-store.ts';
import type { Catalogue, Facts } from './language.ts';
import type { OnlineListing } from './online-listing.ts';
import type { Services } from './services.ts';
import type { Choices } from './settings-store.ts';
import type { SettingName, Settings } from './settings.ts';
import type { Store } from './store.ts';
import type { SyncedProgress } from './synced-progress.ts';
import type { TagContext } from './tag-context.ts';

/** An `import()` of a module with a default export. */
export type Lazy<T> = () => Promise<{ default: T }>;

/** A tag's games, by mode. The first is the default. */
export type GameList = Record<string, GameListEntry>;

export interface GameListEntry {
  load: Lazy<GameModule>;
  /** English catalogues that come with the script, by name, so that the game plays with no download at all. */
  english?: Record<string, Catalogue>;
  /** Its matches and leaderboards. Only a tag with `server` downloads this. */
  online?: Lazy<OnlineListing>;
}

/** All that the page knows of a game: the default export of its folder's `index.ts`. */
export interface GameModule<S extends Shape = Shape> {
  rules: Rules<S>;
  /**
   * For a game whose `rules` leave out opponents that few visits meet. These play any game that is read from a
   * file or made from a script's options. The daily game and the backdrop go without.
   */
  fullRules?: {
    load(): Promise<Rules<S>>;
    /** Whether a new game that is made from the settings needs them too. */
    neededFor(setup: S['setup']): boolean;
  };
  reader(): Promise<Reader<S>>;
  /** Its catalogues in `locales/<language>/`, which are loaded with it. They word its refusals too. */
  strings: string[];
  /** Its events that the host page hears, as `dukes-<type>`. */
  publicEvents?: S['event']['type'][];
  /** How well a decided game went for the snapshot's seat. Higher is better. Without it, every game scores 0. */
  score?(snapshot: S['snapshot']): number;
  /**
   * Gives routine orders for the player in a game that they began with Play, new or continued, unless their
   * preference `keepTraining` is off. It is called again when that changes.
   */
  assist?(store: AssistedStore, tag: TagContext): void;
  setup: GameSetup<S>;
  time?: GameTime;
  view: GameView<S>;
  help: GameHelp<S>;
  campaign?: GameCampaign<S>;
  online?: GameOnline;
  /** Shows its scenario editor as a start screen. The title screen offers it. */
  editor?: Lazy<(services: Services) => Promise<void>>;
}

/** How the tag's settings become a new game. */
export interface GameSetup<S extends Shape = Shape> {
  /** What its settings screen offers, in order. Autosaves are matched by these, so keep their order. */
  fields: SettingName[];
  /** Those of its fields, each a choice of keywords, that the title screen offers too. */
  featured?: SettingName[];
  /** The keywords that it takes, for a field where that is not all of them. */
  keywords?: { [Name in SettingName]?: readonly string[] };
  /** Defaults that follow from other settings, such as a preset's. */
  defaults?(settings: Settings): Choices;
  /**
   * The engine's options: those `given` by a script, over the settings. With none given, they must be valid as
   * they stand. Any setting that had to be changed for that goes to `warn`.
   */
  options(settings: Settings, given: Record<string, unknown>, warn: (fault: DukesError) => void): S['setup'];
  /** Puts the site's `duke-names` and `castle-names` into a new game. */
  rename?: Lazy<Rename<S>>;
  /** What the daily game takes in place of the defaults. */
  daily?: Choices;
  /** Settings that a shared link must take from the game in play, since the player chose them elsewhere. */
  linked?(snapshot: S['snapshot']): Choices;
}

export interface GameTime {
  /** Milliseconds a turn at speed ×1. A game that moves only by commands has none. */
  pace?(settings: Settings): number;
  /** The string that names a turn, if not "Turn {turn}". */
  label?(turn: number, over?: boolean): { key: string; facts: Facts };
}

export interface GameView<S extends Shape = Shape> {
  /** The elements of its templates, by tag name. They are defined before any is rendered. */
  elements: Record<string, CustomElementConstructor>;
  /** The game in play: one element that implements `Scene`. */
  scene(): TemplateResult;
  /** A game that is worth looking at after `turns` more turns, and the picture of it behind the title screen. */
  backdrop: { game(): Game<S>; turns?: number; picture(): TemplateResult };
  /** The element that tells the game's story on the last screen: a `Summary`. */
  summary: Lazy<CustomElementConstructor>;
  /** For a game whose public elements a page may lay out itself. */
  composed?: {
    /** What each of them holds outside the tag's own screen, by its name. */
    views: Lazy<Record<string, () => TemplateResult>>;
    /** Takes the place of the scene, where there is none. */
    input(store: Store<S>, tag: TagContext): GameInput;
  };
}

export interface Summary<S extends Shape = Shape> extends HTMLElement {
  /** The difficulty to offer after a decided game, if any. */
  nextLevel?(snapshot: S['snapshot']): Settings['difficulty'] | undefined;
}

export interface GameInput {
  /**
   * Offered each key pressed in the tag before the shell's own; returns whether it was used. Digits come as
   * `'0'` to `'9'`, the decimal key as `'.'` and minus as `'-'`, on any layout; others as `KeyboardEvent.key`.
   * Keys with Ctrl, Alt or Meta never come, nor Enter and Space on a button without `data-piece`, nor any but
   * Enter and Escape from a field.
   */
  press(key: string, event: KeyboardEvent): boolean;
  /** Moves the focus to where play begins. Called only in answer to the player. */
  enter(): void;
}

/** Help that runs beside a game in play. Each is an element that extends its namesake in `ui/help/`. */
export type HelpKind = 'guide' | 'hint' | 'sound';

/** The "How to play" page, as keys of strings. A key's label that is no string's key is shown as it is. */
export interface Manual<S extends Shape = Shape> {
  paragraphs: string[];
  /** The paragraphs for a scenario, and the figures in them, which its numbers may have changed. */
  inScenario?(snapshot: S['snapshot']): { paragraphs: string[]; facts: Facts };
  keys: [labels: string[], effect: string][];
}

/** Written as a method, so that one game's caption fits wherever any game's is expected. */
export type Caption<S extends Shape> = { of(snapshot: S['snapshot'], tag: TagContext): string }['of'];

/** What is to be done, and how that stands. */
export type GoalWording<S extends Shape = Shape> = {
  of(snapshot: S['snapshot'], tag: TagContext): { aim: string; progress: string };
}['of'];

/** Their strings are in `<mode>-help.json`, which is downloaded with any of them, and with the last screen. */
export interface GameHelp<S extends Shape = Shape> extends Record<HelpKind, Lazy<CustomElementConstructor>> {
  manual: Lazy<Manual<S>>;
  /** The guide's catalogue, if it has its own, so that a first game downloads none of the other help. */
  guideStrings?: string;
  /** One line that tells a stored game from others in a list: its setup, and how it stands. */
  caption?: Lazy<Caption<S>>;
  /** Words a scenario's goal, for a snapshot that has one. */
  goal?: Lazy<GoalWording<S>>;
  /** Whether a newcomer is shown the guide unasked in this game. Without it, any game will do. */
  suitsGuide?(snapshot: S['snapshot']): boolean;
}

/** For a game that carries progress from one playing to the next. */
export interface GameCampaign<S extends Shape = Shape> {
  /**
   * The task that shows its start screen, if the settings leave anything to choose there. Play then leads to it,
   * and the menu and the last screen have a button for it, named by the string `foyer.<mode>`.
   */
  startScreen(services: Services): (() => Promise<void>) | undefined;
  /** A new game's options, with the player's progress added. The daily game goes without. */
  prepare(services: Services, options: S['setup']): Promise<S['setup']>;
  /** Called for each solo game that is put in play, new or loaded, but for no replay. */
  follow(services: Services, store: Store<S>): void;
  /** How Play again restarts a game that was loaded or begun from the start screen, if not from the settings. */
  restart(services: Services, snapshot: S['snapshot']): (() => Promise<void>) | undefined;
  /** Saved games offers to export and import the campaign. */
  file?: Lazy<CampaignFile>;
}

/** A campaign as a file that the player keeps. */
export interface CampaignFile {
  write(services: Services): Promise<string>;
  /** Adds the file's progress to the player's, and answers whether any of it was new. */
  merge(services: Services, file: File): Promise<boolean>;
}

/** What online play needs of a game once that is on show. Its `OnlineListing` has the rest. */
export interface GameOnline {
  /** Its campaign, for a server to keep. */
  progress?: Lazy<(services: Services, profile: string) => SyncedProgress>;
  /** A seat's colour in the lobby, by its place counted from the player's own, if not that of a duke's arms. */
  seatColor?(place: number): string;
}
