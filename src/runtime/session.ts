import { BehaviorSubject, Subject, Subscription } from 'rxjs';
import type { Game } from '../engine/contract.ts';
import { DukesError } from '../engine/error.ts';
import { startGame } from '../engine/play.ts';
import { randomSeed } from '../engine/random.ts';
import { GAMES, type Mode } from '../games/index.ts';
import type { Online } from '../online/index.ts';
import { define } from '../ui/define.ts';
import type { GameModule } from './game-module.ts';
import { Saves } from './saves.ts';
import { GameStore } from './game-store.ts';
import type { TagContext } from './tag-context.ts';
import type { Theatre } from './theatre.ts';

export const SPEEDS = [1, 2, 4, 8];

/** Which game one tag is playing: starts it, swaps it for another, and keeps its clock. */
export class Session {
  /** Fires when the shell has something new to show. */
  readonly changed$ = new Subject<void>();
  /** Fires when the player's fate is settled, and again if the game ends later. */
  readonly ended$ = new Subject<void>();
  readonly speed$ = new BehaviorSubject(1);
  readonly tag: TagContext;
  readonly saves: Saves;
  module: GameModule | null = null;
  store: GameStore | null = null;
  /** The site's bots, for every game that begins. */
  bots: Game['bots'] = {};
  /** How the game in play was asked for; empty if it came from a file or a slot. */
  signature = '';
  /** Shows replays. It comes with the first one that is read. */
  theatre?: Theatre;
  /** Rooms and the hall. It comes with the `server` attribute. */
  declare online?: Online;
  /** Shown in place of the title card while no game is in play, until `quit`. */
  declare foyer?: Element | null;
  /** What a game's module keeps for this tag from one game to the next, under names of its own. */
  declare kept?: Record<string, object>;
  /** What a tag with `server` adds to two dialogs: the saves that are kept there, and the game's rank. */
  declare annexes?: Record<'saves' | 'ending', () => Promise<Element | undefined>>;
  /** Starts the game in play afresh, the way that it was first asked for. */
  again: () => Promise<void> = () => this.newGame();

  #queue: Promise<unknown> = Promise.resolve();
  #watches = new Subscription();
  #linkRead = false;

  constructor(tag: TagContext) {
    this.tag = tag;
    this.saves = new Saves(this);
    tag.visible$.subscribe(() => this.retime());
    this.speed$.subscribe(() => this.retime());
  }

  /** Whether there is a clock to pause: the game's own, or the one that paces a spectator. */
  get timed(): boolean {
    return !this.store?.shared && (!!this.module!.pace || !this.store?.playable);
  }

  /** Runs one change of game at a time, in the order asked, each on the game that `mode` names. */
  inTurn<T>(task: (module: GameModule) => T | Promise<T>): Promise<T> {
    const result = this.#queue.then(async () => task(await this.#followMode()));
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Shows the title screen of the game that `mode` names or, with `autostart`, the game itself. */
  async open(): Promise<void> {
    await this.inTurn(async (module) => {
      const { setup } = this.tag;
      if (setup.get('server'))
        this.online ??= new (await this.tag.download(() => import('../online/index.ts'))).Online(this);
      if ((await this.online?.follow()) || this.store) return;
      if (!this.#linkRead && /[?&]dukes=/.test(location.search)) {
        await (await this.tag.download(() => import('./share.ts'))).followLink(this);
        this.#linkRead = true;
        module = await this.#followMode();
      }
      await this.saves.look();
      if (!setup.get('autostart')) {
        // The title screen says at once if `src` is broken.
        if (setup.get('src')) await (await this.files()).readSource();
      } else if (!(await this.saves.resume(setup.signature(module)))) await this.#start(module);
    });
    await this.online?.visit?.arrival;
  }

  newGame(options?: object): Promise<void> {
    return this.inTurn((module) => this.#start(module, options));
  }

  async #start(module: GameModule, options?: object): Promise<void> {
    const { setup } = this.tag;
    let given = {};
    if (options !== undefined) [module, given] = await (await this.files()).readOptions(module, options);
    const signature = setup.signature(module, given);
    if (!options && setup.get('src')) {
      this.begin(...(await (await this.files()).readSource()), signature);
    } else {
      const settings = setup.all(module);
      settings.seed ??= randomSeed();
      const warnings: DukesError[] = [];
      const asked = module.options(settings, given, (fault) => warnings.push(fault));
      await module.prepare?.(this, asked);
      const game = Object.keys(given).length
        ? await (await this.files()).create(module, asked)
        : startGame(module.rules, asked);
      this.begin(module, game, signature);
      for (const warning of warnings) this.tag.report(warning);
    }
    this.again = () => this.newGame(options);
  }

  /**
   * Puts a game in play. Nothing here can fail, so the game before it is never lost to a bad file. A game that
   * is `shared` brings its own store, and is neither autosaved nor shown to its module's `watch`.
   */
  begin(module: GameModule, game: Game, signature = '', shared?: GameStore): void {
    if (game.tape) return this.theatre!.show(module, game);
    const { tag } = this;
    this.quit();
    this.module = module;
    this.signature = signature;
    game.bots = { ...this.bots, ...game.bots };
    tag.setup.switchTo(game.mode);
    const store =
      shared ?? new GameStore(game, { realTime: !!module.pace, spectate: tag.setup.get('spectate') });
    this.store = store;
    this.again = () => this.newGame();
    if (!shared) module.watch?.(this, store);
    this.#watches = shared ? new Subscription() : this.saves.keep(store, signature);
    this.#watches.add(this.#relay(module, store));
    this.#watches.add(store.running$.subscribe(() => this.changed$.next()));
    tag.fault$.next(null);
    // Strings that failed to come are asked for again, or their Retry button would be lost with the fault.
    void tag.followLanguage(true);
    this.speed$.next(1);
    tag.emit('start', { seed: game.seed });
  }

  /** Goes back to the title screen. The game is autosaved. */
  quit(): void {
    this.store?.setPace(0);
    this.#watches.unsubscribe();
    this.store = this.foyer = null;
    this.changed$.next();
  }

  retime(): void {
    const { setup, visible$ } = this.tag;
    const runs = visible$.value && !setup.get('paused');
    this.store?.setPace(runs ? (this.module!.pace?.(setup.all(this.module)) ?? 1) / this.speed$.value : 0);
    this.changed$.next();
  }

  setPaused(paused: boolean): void {
    if (paused) this.tag.element.setAttribute('paused', '');
    else this.tag.element.removeAttribute('paused');
  }

  async loadModule(mode: string): Promise<GameModule> {
    if (!Object.hasOwn(GAMES, mode))
      throw new DukesError('unknown-mode', `mode: no game is called "${mode}".`, { mode });
    const module = (await this.tag.download(GAMES[mode as Mode])).default;
    await this.tag.language.load(module.strings, module.english);
    define(module.elements);
    return module;
  }

  /** Reading saves and scenarios, which most visits never need. */
  async files(): Promise<import('./files.ts').Files> {
    const { tag } = this;
    const [{ Files }] = await Promise.all([
      tag.download(() => import('./files.ts')),
      tag.language.load(['files']),
    ]);
    return new Files(this);
  }

  async #followMode(): Promise<GameModule> {
    const mode = this.tag.setup.get('mode');
    if (this.module?.rules.mode !== mode) {
      const module = await this.loadModule(mode);
      this.quit();
      this.module = module;
    }
    return this.module!;
  }

  /** Passes the game's news on to the host page and the player. */
  #relay({ publicEvents = [], helpInStrings }: GameModule, store: GameStore): Subscription {
    const { tag } = this;
    const watches = store.live$.subscribe(({ type, ...detail }) => {
      if (type === 'turn' || publicEvents.includes(type)) tag.emit(type, detail);
      if (type === 'forfeit') tag.emit('error', { code: 'bot-failed', ...detail });
    });
    watches.add(
      store.refusals$.subscribe(async (reason) => {
        const key = `refused.${reason}`;
        // Refusals that the first minute cannot meet are worded in the game's help.
        if (!helpInStrings && !tag.language.find(key))
          await tag.attempt(() => tag.language.load([`${store.game.mode}-help`]));
        tag.notify(tag.t(key));
      }),
    );
    watches.add(store.finishing$.subscribe((finishing) => finishing && this.setPaused(false)));
    let stage = -1;
    watches.add(
      store.snapshot$.subscribe(({ status, outcome, winner, turn }) => {
        const before = stage;
        stage = status === 'over' ? 2 : outcome && store.playable ? 1 : 0;
        if (!stage || stage === before) return;
        queueMicrotask(() => this.store === store && this.ended$.next());
        if (!before) tag.emit('gameover', { outcome: store.playable ? outcome : null, winner, turn });
      }),
    );
    return watches;
  }
}
