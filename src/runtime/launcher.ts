import type { Game } from '../engine/contract.ts';
import type { DukesError } from '../engine/error.ts';
import { startGame } from '../engine/play.ts';
import { randomSeed } from '../engine/random.ts';
import type { GameFile } from '../engine/read.ts';
import { TaskQueue } from '../engine/task-queue.ts';
import { AssistedStore } from './assisted-store.ts';
import type { BaseStore } from './base-store.ts';
import type { ExtraValues } from './extras.ts';
import type { GameFiles } from './game-files.ts';
import type { GameModule } from './game-module.ts';
import type { ReplayPlayer } from './replay-player.ts';
import type { Services } from './services.ts';
import type { Play } from './session.ts';

/** A game that has been made or read, and is ready to be put in play. */
export interface OpenedGame {
  module: GameModule;
  game: Game;
  /** The `id` of the scenario that it was made from. */
  scenario?: string;
  /** Only a replay has one. */
  player?: ReplayPlayer;
}

export type Origin = Partial<Omit<Play, 'module' | 'store'>> & { extras?: ExtraValues };

/** Starts games, one change of game at a time. */
export class Launcher {
  /** All of them, since a game's campaign is handed them. */
  readonly #services: Services;
  readonly #queue = new TaskQueue();
  #bots: Game['bots'] = {};

  constructor(services: Services) {
    this.#services = services;
  }

  /** The site's bots, for every game that begins. */
  get bots(): Game['bots'] {
    return this.#bots;
  }

  setBots(bots: Game['bots']): void {
    this.#bots = bots;
  }

  /**
   * Runs a task after all that were asked for before it, with the game that `mode` then names.
   * A task must not wait for another that it enqueues.
   */
  enqueue<T>(task: (module: GameModule) => T | Promise<T>): Promise<T> {
    return this.#queue.run(async () => task(await this.followMode()));
  }

  /** Reports a fault after any game that is starting, since a start clears the fault on show. */
  async reportAfterStart(fault: unknown): Promise<void> {
    await this.enqueue(() => this.#services.tag.report(fault)).catch(() => {});
  }

  /** Within a task: goes to the title screen of the game that `mode` names, if another is on show. */
  async followMode(): Promise<GameModule> {
    const { tag, session, games } = this.#services;
    const mode = tag.settings.get('mode');
    if (session.module?.rules.mode !== mode) session.showTitle(await games.load(mode));
    return session.module!;
  }

  /** What Play does: shows the game's start screen if it wants one, or else starts a new game. */
  play(): Promise<void> {
    const showStartScreen = this.#services.session.module?.campaign?.startScreen(this.#services);
    return showStartScreen ? showStartScreen() : this.assisted(this.newGame());
  }

  newGame(options?: object): Promise<void> {
    return this.enqueue((module) => this.start(module, options));
  }

  /** Starts the game in play afresh, the way that it was first asked for. */
  restart(): Promise<void> {
    return this.again(this.#services.session.play?.restart?.() ?? this.newGame());
  }

  /** For a game that is starting at the player's own asking: its module may give orders on their behalf. */
  async assisted(starting: Promise<void>): Promise<void> {
    await starting;
    const { module, store } = this.#services.session;
    // A `src` may have brought a replay, or a game that was under way.
    if (module!.assist && store?.playable && !store.game.turn) store.extras.set({ assisted: true });
    this.assist();
  }

  /** Has the module give the orders that are due in an assisted game: as it begins, and when the setting changes. */
  assist(): void {
    const { tag, session } = this.#services;
    const { module, store } = session;
    if (store?.playable && store.extras.get('assisted')) module!.assist?.(store as AssistedStore, tag);
  }

  /** For a game that is starting in place of the one in play: it is assisted if that one is. */
  again(starting: Promise<void>): Promise<void> {
    return this.#services.session.play?.store.extras.get('assisted') ? this.assisted(starting) : starting;
  }

  /** Opens the text or the bytes of a save, a scenario or a replay. */
  importGame(file: GameFile): Promise<void> {
    return this.enqueue(async () => (await this.files()).open(file));
  }

  importFile(file: File): Promise<void> {
    return this.enqueue(async () => (await this.files()).openFile(file));
  }

  /** Within a task: starts a game from a script's options, or else from `src` or the settings. */
  async start(current: GameModule, options?: object): Promise<void> {
    const { tag } = this.#services;
    const { module, given } =
      options === undefined
        ? { module: current, given: {} }
        : await (await this.files()).readOptions(current, options);
    const origin = { signature: tag.settings.signature(module, given), restart: () => this.newGame(options) };
    if (!options && tag.settings.get('src')) return (await this.files()).openSource(origin);

    const settings = tag.settings.all(module);
    settings.seed ??= randomSeed();
    const warnings: DukesError[] = [];
    const asked = module.setup.options(settings, given, (fault) => warnings.push(fault));
    const setup = (await module.campaign?.prepare(this.#services, asked)) ?? asked;
    // Only a script's options, a site's names and a rare opponent take a download.
    const hasNames = settings.dukeNames || settings.castleNames;
    const opened =
      Object.keys(given).length || hasNames || module.fullRules?.neededFor(setup)
        ? await (await this.files()).create(module, setup, given)
        : { module, game: startGame(module.rules, setup) };
    this.begin(opened, origin);
    for (const warning of warnings) tag.report(warning);
  }

  /** Within a task: puts a game in play. Nothing here can fail, so the game before is never lost to a bad file. */
  begin({ module, game, scenario, player }: OpenedGame, { extras, ...origin }: Origin = {}): void {
    const services = this.#services;
    if (player) return player.show(module, game);
    game.bots = { ...this.#bots, ...game.bots };
    const spectate = services.tag.settings.get('spectate');
    const store = new AssistedStore(game, { realTime: !!module.time?.pace, spectate });
    store.extras.set({ scenario, ...extras });
    module.campaign?.follow(services, store);
    origin.follow?.(store);
    const restart = origin.restart ?? module.campaign?.restart(services, store.snapshot$.value);
    this.#putInPlay({ signature: '', id: randomSeed(), ...origin, module, store, restart });
    this.assist();
  }

  /** Puts an online game in play. It brings its own store, and is no part of a campaign. */
  beginShared(module: GameModule, store: BaseStore): void {
    this.#putInPlay({ module, store, signature: '', id: '' });
  }

  /** The code that reads saves and scenarios, which most visits never download. */
  async files(): Promise<GameFiles> {
    const { tag } = this.#services;
    const [{ GameFiles }] = await Promise.all([
      tag.download(() => import('./game-files.ts')),
      tag.language.load(['files']),
    ]);
    return new GameFiles(this.#services);
  }

  #putInPlay(play: Play): void {
    const { tag, session, clock } = this.#services;
    const { mode, seed } = play.store.game;
    tag.settings.switchMode(mode);
    clock.setSpeed(1);
    if (play.leftPaused) clock.setPaused(true);
    session.begin(play);
    tag.clearFault();
    // Strings that failed to come are asked for again, or their Retry button would be lost with the fault.
    void tag.loadLanguage();
    tag.emit('start', { seed });
  }
}
