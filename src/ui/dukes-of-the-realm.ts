import { html, LitElement, type TemplateResult } from 'lit';
import type { Command, Game, Verdict } from '../engine/contract.ts';
import { DukesError } from '../engine/error.ts';
import type { Messages } from '../runtime/language.ts';
import { remember } from '../runtime/preferences.ts';
import { Session } from '../runtime/session.ts';
import { attributeOf, readSetting, SETTING_NAMES, type SettingName } from '../runtime/settings.ts';
import { TagContext } from '../runtime/tag-context.ts';
import { adoptStyles } from './adopt-styles.ts';
import controls from './controls.css';
import { allRendered } from './deep-dom.ts';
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
          const { setup } = this.#tag;
          return name === 'lang' ? setup.language : setup.all(this.#session.module)[name];
        },
        set(this: DukesOfTheRealm, value: unknown) {
          if (value == null || value === false) this.removeAttribute(attributeOf(name));
          else this.setAttribute(attributeOf(name), value === true ? '' : String(value));
        },
      });
    }
  }

  readonly #tag = new TagContext(this);
  readonly #session = new Session(this.#tag);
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
    this.#session.store?.select(Number.isInteger(id) && castles?.[id!] ? id : null);
  }

  /** Strings that replace the game's own: by key for every language, or by language and then key. */
  get messages(): Messages {
    return this.#tag.language.messages;
  }

  set messages(messages: Messages | null | undefined) {
    this.#tag.language.messages = messages ?? {};
    this.#tag.restyled$.next();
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
    adoptStyles(this.shadowRoot!, [hostSheet, theme, controls]);
    this.#tag.connect();
    if (this.#booted) void this.#tag.followLanguage();
    else void this.#boot();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#tag.disconnect();
  }

  override attributeChangedCallback(attribute: string, before: string | null, value: string | null): void {
    const name = SETTING_NAMES.find((setting) => attributeOf(setting) === attribute);
    if (!name || before === value) return;
    const tag = this.#tag;
    delete tag.setup.choices[name];
    this.#unchecked.add(name);
    this.#session.retime();
    if (!this.#opened) return;
    void this.#warn();
    if (name === 'lang') void tag.followLanguage();
    if (name === 'theme') tag.restyled$.next();
    if (['mode', 'server', 'room'].includes(name)) void tag.attempt(() => this.#session.open());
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
    const tag = this.#tag;
    const page = this.ownerDocument;
    this.#booted = true;
    // Scripts further down the page get the chance to listen for the first events.
    await new Promise((resolve) =>
      page.readyState === 'loading'
        ? page.addEventListener('DOMContentLoaded', resolve, { once: true })
        : setTimeout(resolve),
    );
    remember(this.#session);
    const { modes } = tag.setup;
    // Everyone who opens a room's page must come for the same game, whatever they played last.
    const last = !tag.setup.get('room') && tag.preferences.mode;
    if (!tag.setup.given('mode')) tag.setup.switchTo(modes.find((mode) => mode === last) ?? modes[0]);
    this.#opened = true;
    for (const name of ['lang', 'theme'] as const) {
      const value = readSetting(name, `${tag.preferences[name] ?? ''}`);
      if (value) tag.setup.choices[name] = value as never;
    }
    await this.#warn();
    await tag.followLanguage(true);
    await tag.attempt(() => this.#session.open());
    await allRendered(this);
    this.#resolveReady();
    tag.emit('ready');
  }

  async #warn(): Promise<void> {
    const tag = this.#tag;
    for (const name of this.#unchecked) {
      this.#unchecked.delete(name);
      const text = this.getAttribute(attributeOf(name));
      if (readSetting(name, text) !== undefined) continue;
      await tag.attempt(async () =>
        (await tag.download(() => import('../runtime/warnings.ts'))).warn(tag, name, text!),
      );
    }
  }

  async #reported(task: Promise<void>): Promise<void> {
    try {
      await task;
    } catch (error) {
      this.#tag.report(error);
      throw error;
    }
    await allRendered(this);
  }
}
