// The tag as a site sees it. Nothing here runs; `npm run docs` makes the manifest and the reference from it.
import type { Game, Outcome, Shape } from './engine/contract.ts';
import type { GameCommand, GameOptions, GameSnapshot, Mode } from './games/headless.ts';
import type { Settings } from './runtime/settings.ts';

type TagEvent<Detail = unknown> = CustomEvent<{ mode: Mode } & Detail>;

type KeyOfAny<Union> = Union extends unknown ? keyof Union : never;
type ForeignKey<M extends Mode> = Exclude<KeyOfAny<GameOptions>, keyof GameOptions<M>>;

/** What `newGame` takes: one game's options, and none of another's. */
export type NewGameOptions = { [M in Mode]: GameOptions<M> & { [Key in ForeignKey<M>]?: undefined } }[Mode];

/** A property cannot check a value as a call can, and one of the engine's `Game['bots']` must fit it. */
export type TagBots = Game<Shape & { snapshot: GameSnapshot }>['bots'];

/**
 * The properties that stand for attributes. What each accepts comes from `SETTINGS`.
 *
 * @cssproperty --dukes-background - The table behind everything.
 * @cssproperty --dukes-surface - The toolbar, panels and dialogs.
 * @cssproperty --dukes-text - Text and icons.
 * @cssproperty --dukes-accent - Main buttons and the focus ring.
 * @cssproperty --dukes-map-ground - The land, from which the rest of the map takes its tint.
 * @cssproperty --dukes-frame - The band that frames the map, and each other game's scene.
 * @cssproperty --dukes-trim - What is gold by default: rules, studs, glows, selection rings and coins.
 * @cssproperty --dukes-player-color - The player's castles, troops, land, banners and livery.
 * @cssproperty --dukes-npc-1-color - The first rival's. The others are `--dukes-npc-2-color` and so on.
 * @cssproperty --dukes-neutral-color - Castles that no duke holds.
 * @cssproperty --dukes-font - The font family, on the map too.
 * @cssproperty --dukes-heading-font - The font family of headings. By default it is `--dukes-font`.
 * @cssproperty --dukes-radius - How round the corners of buttons and cards are.
 * @attr {'lazy' | 'click'} loading - When the stand-in fetches the game: `lazy`, as the tag nears the screen, or on a `click` of Play.
 * @attr {string} poster - The URL of the picture that the stand-in shows.
 * @slot - As the whole screen, with `layout="custom"`.
 * @slot logo - In place of the game's name, on the title screen.
 * @slot title - Under Play, on the title screen.
 * @slot toolbar - At the toolbar's end.
 * @slot ending - On the last screen.
 * @csspart title - The title screen.
 * @csspart toolbar - The bar with the menu, the clock and the speeds.
 * @csspart standings - The bar with each duke's share of the realm.
 * @csspart map - The map and its frame.
 * @csspart panel - The selected castle's panel.
 * @csspart goal - The bar with a scenario's goal.
 * @csspart story - A story's page.
 * @csspart dialog - Whichever dialog is open.
 */
export declare class TagAttributes {
  /** @attr mode - The game on show. Changing it autosaves the one in play. */
  mode: Mode;
  /** @attr modes - The games in the menu, with spaces or commas between. @default `mode` if set, else all */
  modes: Mode[] | null;
  /** @attr seed - The same seed deals the same map. @default Random */
  seed: Settings['seed'];
  /** @attr difficulty - How hard the game is. Only conquest has `master` and `classic`; the other games play them as `hard` and `normal`. */
  difficulty: Settings['difficulty'];
  /** @attr preset - A size of realm: it sets the defaults of `npcs`, `neutrals` and the grid. */
  preset: Settings['preset'];
  /** @attr rules - The rules of conquest. */
  rules: Settings['rules'];
  /** @attr npcs - How many rival dukes the computer plays. */
  npcs: Settings['npcs'];
  /** @attr neutrals - How many castles begin with no duke. */
  neutrals: Settings['neutrals'];
  /** @attr grid-width - The map's width, in cells. */
  gridWidth: Settings['gridWidth'];
  /** @attr grid-height - The map's height, in cells. */
  gridHeight: Settings['gridHeight'];
  /** @attr turn-duration - Milliseconds to a turn, at normal speed. */
  turnDuration: Settings['turnDuration'];
  /** @attr hero - Who goes on the quest. @default The player chooses; with `autostart` or `spectate`, `knight` */
  hero: Settings['hero'];
  /** @attr mission - Defense's mission, reached or not. @default The player chooses; with `autostart` or `spectate`, 1 */
  mission: Settings['mission'];
  /** @attr player-name - The name of the player's duke. @default Generated */
  playerName: Settings['playerName'];
  /** @attr duke-names - The dukes' names, with commas between. The first is the player's, unless there is a `player-name`. @default Generated */
  dukeNames: Settings['dukeNames'];
  /** @attr castle-names - The castles' names, with commas between. On a random map, the player's castle is the first. @default Generated */
  castleNames: Settings['castleNames'];
  /** @attr lang - The language of the game's text. @default The nearest ancestor's, else English */
  lang: string;
  /** @attr theme - Daylight, candlelight, or the visitor's preference. */
  theme: Settings['theme'];
  /** @attr layout - With `custom`, the tag shows its children and its dialogs, and no screen of its own. */
  layout: Settings['layout'];
  /** @attr hide - Controls to leave out, with their keys. */
  hide: Settings['hide'];
  /** @attr autostart - Skips the title screen, and takes up an unfinished autosave of the same setup. */
  autostart: boolean;
  /** @attr paused - Stops time. It follows the pause button, but not a hidden tab or an open dialog. */
  paused: boolean;
  /** @attr locked - Hides the settings, so that everyone plays the same setup. */
  locked: boolean;
  /** @attr spectate - The computer plays the player's side too. */
  spectate: boolean;
  /**
   * @attr storage-key - The name that this tag's saves are kept under. With `none`, nothing is stored.
   * @default The page's path, with the tag's `id` or its order
   */
  storageKey: Settings['storageKey'];
  /** @attr src - The URL of a scenario, a save or a replay to play. @default The tag's child script of JSON, if it has one */
  src: Settings['src'];
  /** @attr base-url - The folder of the parts that load on demand. @default The script's */
  baseUrl: Settings['baseUrl'];
  /** @attr server - The server to play online on. Without it, nothing online is downloaded. */
  server: Settings['server'];
  /** @attr room - The room on that server that the tag joins by itself. */
  room: Settings['room'];
  /** @attr players - How many people a new room waits for. Co-op seats up to 4, and a duel 2. */
  players: Settings['players'];
  /** @attr match - Defense's online game: one keep held together, or a kingdom each. */
  match: Settings['match'];
}

export interface TagEvents {
  /** @event The tag can be used. */
  'dukes-ready': TagEvent;
  /** @event A game has begun, or has been loaded. */
  'dukes-start': TagEvent<{ seed: string }>;
  /** @event A turn has been played. */
  'dukes-turn': TagEvent<{ turn: number }>;
  /** @event A castle has changed hands. A neutral one had no previous owner. */
  'dukes-capture': TagEvent<{ castle: number; previousOwner: number | null; owner: number }>;
  /** @event Another castle has been selected, or none. */
  'dukes-select': TagEvent<{ castle: number | null }>;
  /** @event `paused` has changed. */
  'dukes-pause': TagEvent<{ paused: boolean }>;
  /** @event An order of the player's has been accepted. */
  'dukes-command': TagEvent<{ command: GameCommand }>;
  /** @event The game is decided for the player. A higher score is better, and `scenario` is a scenario's `id`. */
  'dukes-gameover': TagEvent<{
    outcome: Outcome;
    winner: number | null;
    turn: number;
    score: number;
    hints: number;
    scenario: string | null;
  }>;
  /** @event Something failed. The code is stable, and the message names the cause. */
  'dukes-error': TagEvent<{ code: string; message: string }>;
}

/* eslint-disable @typescript-eslint/no-empty-object-type -- each merges into an existing type */
declare module './index.ts' {
  interface DukesOfTheRealm extends TagAttributes {}
}

declare global {
  // The events bubble, so any element, the document and the window may hear them.
  interface GlobalEventHandlersEventMap extends TagEvents {}
}
