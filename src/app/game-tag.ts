import { html, LitElement, type TemplateResult } from 'lit';
import type { Checked } from '../engine/checked.ts';
import type { Command, Verdict } from '../engine/contract.ts';
import { DukesError } from '../engine/error.ts';
import type { GameList } from '../runtime/game-module.ts';
import type { Messages } from '../runtime/language.ts';
import { Services } from '../runtime/services.ts';
import { attributeOf, SETTING_NAMES } from '../runtime/settings.ts';
import { adoptStyles } from '../ui/adopt-styles.ts';
import controls from '../ui/controls.css';
import { allRendered } from '../ui/deep-dom.ts';
import { rebindElements } from '../ui/public-element.ts';
import type { Shell } from '../ui/shell.ts';
import { StreamController } from '../ui/stream-controller.ts';
import { boot } from './boot.ts';
import { DialogManager } from './dialog-manager.ts';
import { HelpManager } from './help-manager.ts';
import host from './host.css';
import { defineReplayBarOnDemand } from './replay-bar-loader.ts';
import { Startup } from './startup.ts';

/** A medieval strategy game. */
export class GameTag<GameSnapshot, GameCommand, NewGameOptions, TagBots> extends LitElement {
  static override styles = [host, controls];

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'id', ...SETTING_NAMES.map(attributeOf)];
  }

  // As on built-in elements, the attribute is the truth: a property reads and writes it.
  static {
    for (const name of SETTING_NAMES) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: typeof GameTag.prototype) {
          const { tag, session } = this.#services;
          if (name === 'src') return tag.settings.given(name);
          return name === 'lang' ? tag.settings.language : tag.settings.all(session.module)[name];
        },
        set(this: typeof GameTag.prototype, value: unknown) {
          if (value == null || value === false) this.removeAttribute(attributeOf(name));
          else this.setAttribute(attributeOf(name), value === true ? '' : String(value));
        },
      });
    }
  }

  readonly #services: Services;
  readonly #startup: Startup;
  readonly #dialogs: DialogManager;
  readonly #help: HelpManager;
  readonly #online = new StreamController(this, () => this.#startup.online$);
  #started = false;
  #resolveReady!: () => void;

  /** Resolves once the tag is usable and, with `autostart`, its game exists. */
  readonly ready: Promise<void> = new Promise((resolve) => (this.#resolveReady = resolve));

  // A subclass hands it the games, which nothing below the entry may import.
  constructor(games: GameList) {
    super();
    this.#services = new Services(this, games, () => import('./scenario/index.ts'));
    this.#startup = new Startup(this.#services);
    this.#dialogs = new DialogManager(this.#services, this.#startup.online$);
    this.#help = new HelpManager(this.#services);
    defineReplayBarOnDemand(this.#services);
    // A start clears the fault on show, and with it the Retry of any element that failed to download.
    this.#services.session.play$.subscribe(rebindElements);
    // React calls it without the tag.
    this.subscribe = this.subscribe.bind(this);
  }

  /** The game as it stands, or `null` before one has begun. It is the same object until the game changes. */
  get snapshot(): GameSnapshot | null {
    return this.#services.hostState.snapshot as GameSnapshot | null;
  }

  /** Whether time is advancing now. */
  get running(): boolean {
    return !!this.#services.session.store?.running$.value;
  }

  /** The id of the selected castle, or `null`. */
  get selectedCastle(): number | null {
    return this.#services.session.store?.selected$.value ?? null;
  }

  set selectedCastle(id: number | null) {
    const { store } = this.#services.session;
    const { castles } = (store?.snapshot$.value ?? {}) as { castles?: object[] };
    const exists = id !== null && Number.isInteger(id) && castles?.[id];
    store?.select(exists ? id : null);
  }

  /** Strings that replace the game's own: by key for every language, or by language and then key. */
  get messages(): Messages {
    return this.#services.tag.language.messages;
  }

  set messages(messages: Messages | null | undefined) {
    this.#services.tag.language.setMessages(messages ?? {});
  }

  /** Functions that play seats, by seat, in every game that begins or is loaded from now on. */
  get bots(): TagBots {
    return this.#services.launcher.bots as TagBots;
  }

  set bots(bots: TagBots | null | undefined) {
    this.#services.launcher.setBots(bots ?? {});
  }

  /** Calls the listener with `snapshot`, at once and after each change. Returns a function that stops it. */
  subscribe(listener: (snapshot: GameSnapshot | null) => void): () => void {
    const subscription = this.#services.hostState.watch('snapshot').subscribe(() => listener(this.snapshot));
    return () => subscription.unsubscribe();
  }

  /** Starts a game with the engine's options, over the attributes. */
  newGame<const Given = never>(options?: Checked<NewGameOptions, Given>): Promise<void> {
    return this.#complete(this.#services.launcher.newGame((options ?? undefined) as object | undefined));
  }

  /** Takes the player into the game, with the focus. One in play or left unfinished goes on; a small tag opens full size. */
  async play(): Promise<void> {
    await this.ready;
    await this.renderRoot.querySelector<Shell>('dukes-shell')?.play();
    await allRendered(this);
  }

  /** Stops time, and sets `paused`. */
  pause(): void {
    this.#services.clock.setPaused(true);
  }

  /** Lets time run again. */
  resume(): void {
    this.#services.clock.setPaused(false);
  }

  /** Plays turns at once, paused or not. */
  step(turns = 1): void {
    if (Number.isFinite(turns)) this.#services.session.store?.step(Math.floor(turns));
  }

  /** Gives an order, and answers whether it was accepted. */
  dispatch<const Given = never>(command: Checked<GameCommand, Given>): Promise<Verdict> {
    const { store } = this.#services.session;
    return store?.dispatch(command as Command) ?? Promise.resolve({ ok: false, reason: 'no-game' });
  }

  /** Stores the game in the browser, under a name. */
  save(slot?: string): Promise<void> {
    return this.#complete(this.#services.saves.save(slot ?? undefined));
  }

  /** Opens a stored game. If it fails, the game in play goes on. */
  load(slot?: string): Promise<void> {
    return this.#complete(this.#services.saves.enqueue((games) => games.load(slot ?? undefined)));
  }

  /** The game as text, for `importGame` or the engine's `restoreGame`. */
  exportGame(): string {
    const { store } = this.#services.session;
    if (!store) throw new DukesError('no-game', 'There is no game to export.');
    return store.game.serialize();
  }

  /** Opens a save, a scenario or a replay, from its text or its bytes. If it fails, the game in play goes on. */
  importGame(text: string | Uint8Array | ArrayBuffer): Promise<void> {
    return this.#complete(this.#services.launcher.importGame(text));
  }

  override connectedCallback(): void {
    const { tag } = this.#services;
    try {
      super.connectedCallback();
      this.#takeEarlyProperties();
      adoptStyles(this.shadowRoot!, GameTag.styles);
      tag.connect();
    } catch (error) {
      tag.crash(error);
    }
    if (!this.#started) void this.#start();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#services.tag.disconnect();
    rebindElements();
  }

  override attributeChangedCallback(attribute: string, before: string | null, value: string | null): void {
    const name = SETTING_NAMES.find((setting) => attributeOf(setting) === attribute);
    if (name && before !== value) this.#startup.attributeChanged(name);
    if (attribute === 'id') rebindElements();
  }

  protected override createRenderRoot(): ShadowRoot {
    // The stand-in leaves its poster in a root of its own making.
    const root = this.shadowRoot ?? this.attachShadow({ mode: 'open' });
    root.replaceChildren();
    root.adoptedStyleSheets = [];
    return root;
  }

  protected override render(): TemplateResult {
    return html`<slot></slot><div class="frame">
      <dukes-shell
        .tag=${this.#services.tag}
        .services=${this.#services}
        .dialogs=${this.#dialogs}
        .help=${this.#help}
        .online=${this.#online.value}
      ></dukes-shell>
    </div>`;
  }

  /** A framework may set properties before the script has come, and they would hide the accessors. */
  #takeEarlyProperties(): void {
    for (const name of [...SETTING_NAMES, 'messages', 'selectedCastle', 'bots']) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  async #start(): Promise<void> {
    this.#started = true;
    const { tag } = this.#services;
    await boot(tag, this.#startup);
    this.#resolveReady();
    tag.emit('ready');
  }

  /** A script's call resolves once its result is on screen. If it fails, the player is told too. */
  async #complete(task: Promise<unknown>): Promise<void> {
    try {
      await task;
    } catch (error) {
      this.#services.tag.report(error);
      throw error;
    }
    await allRendered(this);
  }
}
