import { html, LitElement, type TemplateResult } from 'lit';
import type { Command, Game, Verdict } from '../engine/contract.ts';
import { DukesError } from '../engine/error.ts';
import type { Messages } from '../runtime/language.ts';
import { remember } from '../runtime/preferences.ts';
import { Session } from '../runtime/session.ts';
import { attributeOf, readSetting, SETTING_NAMES, type SettingName } from '../runtime/settings.ts';
import { Tabletop } from '../runtime/tabletop.ts';
import { adopt } from './adopt.ts';
import hostSheet from './host.css';
import type { GameSnapshot } from './tag-types.ts';
import theme from './theme.css';

/** Events that cross a shadow root, and are no business of the host page's. */
const INTERNAL_EVENTS = ['input', 'beforeinput'];

/** A medieval strategy game. */
export class DukesOfTheRealm extends LitElement {
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...SETTING_NAMES.map(attributeOf)];
  }

  // As on built-in elements, the attribute is the truth: a property reads and writes it.
  static {
    for (const name of SETTING_NAMES) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: DukesOfTheRealm) {
          const { setup } = this.#table;
          return name === 'lang' ? setup.language : setup.all(this.#session.module)[name];
        },
        set(this: DukesOfTheRealm, value: unknown) {
          if (value == null || value === false) this.removeAttribute(attributeOf(name));
          else this.setAttribute(attributeOf(name), value === true ? '' : String(value));
        },
      });
    }
  }

  readonly #table = new Tabletop(this);
  readonly #session = new Session(this.#table);
  readonly #unchecked = new Set<SettingName>();
  #opened = false;
  #booted = false;
  #resolveReady!: () => void;

  /** Resolves once the tag is usable and, with `autostart`, its game exists. */
  readonly ready: Promise<void> = new Promise((resolve) => (this.#resolveReady = resolve));

  /** The game as it stands, or `null` before one has begun. */
  get snapshot(): GameSnapshot | null {
    return (this.#session.store?.game.snapshot() ?? null) as GameSnapshot | null;
  }

  /** Whether time is advancing now. */
  get running(): boolean {
    return !!this.#session.store?.running$.value;
  }

  /** The id of the selected castle, or `null`. */
  get selectedCastle(): number | null {
    return this.#session.store?.selected$.value ?? null;
  }

  set selectedCastle(id: number | null) {
    const { castles } = (this.snapshot ?? {}) as { castles?: object[] };
    this.#session.store?.selected$.next(Number.isInteger(id) && castles?.[id!] ? id : null);
  }

  /** Strings that replace the game's own: by key for every language, or by language and then key. */
  get messages(): Messages {
    return this.#table.language.messages;
  }

  set messages(messages: Messages | null | undefined) {
    this.#table.language.messages = messages ?? {};
    this.#table.restyled$.next();
  }

  /** Functions that play seats, by seat, in every game that begins or is loaded from now on. */
  get bots(): Game['bots'] {
    return this.#session.bots;
  }

  set bots(bots: Game['bots'] | null | undefined) {
    this.#session.bots = bots ?? {};
  }

  /** Starts a game with the engine's options, over the attributes. */
  newGame(options?: object): Promise<void> {
    return this.#reported(this.#session.newGame(options ?? undefined));
  }

  /** Stops time, and sets `paused`. */
  pause(): void {
    this.#session.setPaused(true);
  }

  /** Lets time run again. */
  resume(): void {
    this.#session.setPaused(false);
  }

  /** Plays turns at once, paused or not. */
  step(turns = 1): void {
    if (Number.isFinite(turns)) this.#session.store?.step(Math.floor(turns));
  }

  /** Gives an order, and answers whether it was accepted. */
  dispatch(command: Command & Record<string, unknown>): Promise<Verdict> {
    return this.#session.store?.dispatch(command) ?? Promise.resolve({ ok: false, reason: 'no-game' });
  }

  /** Stores the game in the browser, under a name. */
  save(slot?: string): Promise<void> {
    return this.#reported(this.#session.saves.save(slot ?? undefined));
  }

  /** Opens a stored game. If it fails, the game in play goes on. */
  load(slot?: string): Promise<void> {
    return this.#reported(this.#session.saves.load(slot ?? undefined));
  }

  /** The game as text, for `importGame` or the engine's `restoreGame`. */
  exportGame(): string {
    const { store } = this.#session;
    if (!store) throw new DukesError('no-game', 'There is no game to export.');
    return store.game.serialize();
  }

  /** Opens a save or a scenario. If it fails, the game in play goes on. */
  importGame(text: string): Promise<void> {
    const session = this.#session;
    return this.#reported(
      session.inTurn(async () => session.begin(...(await (await session.files()).read(text)))),
    );
  }

  override connectedCallback(): void {
    // A framework may set properties before the script has come, and they would hide the accessors.
    for (const name of [...SETTING_NAMES, 'messages', 'selectedCastle', 'bots']) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    super.connectedCallback();
    adopt(this.shadowRoot!, hostSheet + theme);
    this.#table.connect();
    if (this.#booted) void this.#table.followLanguage();
    else void this.#boot();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#table.disconnect();
  }

  override attributeChangedCallback(attribute: string, before: string | null, value: string | null): void {
    const name = SETTING_NAMES.find((setting) => attributeOf(setting) === attribute);
    if (!name || before === value) return;
    const table = this.#table;
    delete table.setup.choices[name];
    this.#unchecked.add(name);
    this.#session.retime();
    if (!this.#opened) return;
    void this.#warn();
    if (name === 'lang') void table.followLanguage();
    if (name === 'theme') table.restyled$.next();
    if (['mode', 'server', 'room'].includes(name)) void table.attempt(() => this.#session.open());
    if (name === 'storageKey') void this.#session.inTurn(() => this.#session.saves.look()).catch(() => {});
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: 'open' });
    for (const type of INTERNAL_EVENTS) root.addEventListener(type, (event) => event.stopPropagation());
    return root;
  }

  protected override render(): TemplateResult {
    return html`<div class="frame"><dukes-shell .session=${this.#session}></dukes-shell></div>`;
  }

  async #boot(): Promise<void> {
    const table = this.#table;
    const page = this.ownerDocument;
    this.#booted = true;
    // Scripts further down the page get the chance to listen for the first events.
    await new Promise((resolve) =>
      page.readyState === 'loading'
        ? page.addEventListener('DOMContentLoaded', resolve, { once: true })
        : setTimeout(resolve),
    );
    remember(this.#session);
    const { modes } = table.setup;
    // Everyone who opens a room's page must come for the same game, whatever they played last.
    const last = !table.setup.get('room') && table.preferences.mode;
    if (!table.setup.given('mode')) table.setup.switchTo(modes.find((mode) => mode === last) ?? modes[0]);
    this.#opened = true;
    for (const name of ['lang', 'theme'] as const) {
      const value = readSetting(name, `${table.preferences[name] ?? ''}`);
      if (value) table.setup.choices[name] = value as never;
    }
    await this.#warn();
    await table.followLanguage(true);
    await table.attempt(() => this.#session.open());
    await this.#rendered();
    this.#resolveReady();
    table.emit('ready');
  }

  async #warn(): Promise<void> {
    const table = this.#table;
    for (const name of this.#unchecked) {
      this.#unchecked.delete(name);
      const text = this.getAttribute(attributeOf(name));
      if (readSetting(name, text) !== undefined) continue;
      await table.attempt(async () =>
        (await table.download(() => import('../runtime/warnings.ts'))).warn(table, name, text!),
      );
    }
  }

  /** Waits for the inner elements, which render one level at a time. */
  async #rendered(): Promise<void> {
    for (let depth = 4; depth-- && this.isConnected;) {
      const inner = [this, ...this.renderRoot.querySelectorAll('*')] as Partial<LitElement>[];
      await Promise.all(inner.map((element) => element.updateComplete));
    }
  }

  async #reported(task: Promise<void>): Promise<void> {
    try {
      await task;
    } catch (error) {
      this.#table.report(error);
      throw error;
    }
    await this.#rendered();
  }
}
