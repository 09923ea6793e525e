import { ContextProvider } from '@lit/context';
import { html, nothing, unsafeCSS, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Aid, GameModule } from '../runtime/game-module.ts';
import { storeContext, tagContext } from './contexts.ts';
import type { Session } from '../runtime/session.ts';
import { GameStore } from '../runtime/game-store.ts';
import { allRendered, deepActiveElement, deepClosest, deepTarget } from './deep-dom.ts';
import { HighlightController } from './highlight.ts';
import { define } from './define.ts';
import type { DialogName } from './dialogs/index.ts';
import { LightElement } from './light-element.ts';
import { gameKey, isField } from './keys.ts';
import type { Scene } from './game-element.ts';
import styles from './shell.css';

/** The theme properties that a canvas may use. A transition on them is the only news of a change. */
const PROBED = ['ground', 'paper', 'surface', 'ink', 'accent', 'dukes-player-color', 'dukes-neutral-color']
  .concat(Array.from({ length: 16 }, (_, npc) => `dukes-npc-${npc + 1}-color`))
  .map((name) => `0 0 var(--${name},#0000)`);

/** Lays out the title screen or the game, with one dialog over it, and routes keys and focus among them. */
export class Shell extends LightElement {
  static override styles = [styles, unsafeCSS(`.probe{box-shadow:${PROBED.join()}}`)];
  readonly #tag = new ContextProvider(this, { context: tagContext });
  readonly #store = new ContextProvider(this, { context: storeContext });
  /** The help on show. It ends with the game. */
  aids: { [Name in Aid]?: Element } = {};
  #session!: Session;
  #backdrop?: { module: GameModule; store: GameStore };
  #dialog?: { name: DialogName; view: TemplateResult; release?: () => void };
  #opener: Element | null = null;
  #hadFocus = false;

  constructor() {
    super();
    new HighlightController(this, () => this.#session.store);
  }

  get session(): Session {
    return this.#session;
  }

  /** Set once. The session is the tag's own, so these subscriptions end with it. */
  set session(session: Session) {
    if (this.#session) return;
    this.#session = session;
    this.#tag.setValue(session.tag);
    let { store } = session;
    session.changed$.subscribe(() => {
      if (store !== session.store) {
        this.close();
        this.aids = {};
        if (session.store && session.tag.preferences.sound) void this.help('sound');
      }
      store = session.store;
      this.requestUpdate();
    });
    session.tag.restyled$.subscribe(() => this.requestUpdate());
    session.ended$.subscribe(() => void this.open('ending'));
    this.addEventListener('keydown', (event) => this.#press(event));
    this.addEventListener('mousedown', (event) => this.#keepKeys(event));
  }

  /** Opens a dialog. Time stands still while it is open. */
  open(name: DialogName): Promise<boolean> {
    const { session } = this;
    const { tag, store } = session;
    return tag.attempt(async () => {
      const release = store?.hold();
      try {
        const [{ dialog }] = await Promise.all([
          tag.download(() => import('./dialogs/index.ts')),
          tag.language.load(['dialogs']),
        ]);
        const view = await dialog(name, session);
        if (store !== session.store) return;
        const before = this.#dialog;
        if (!before) this.#opener = this.#focused;
        this.#dialog = { name, view, release: store?.hold() };
        before?.release?.();
        this.requestUpdate();
      } finally {
        release?.();
      }
    });
  }

  /** Brings one of the game's aids, afresh. Unlike a dialog, it lets time run. */
  help(aid: Aid): Promise<boolean> {
    // If the game changes meanwhile, these aids are no longer the ones on show.
    const { aids } = this;
    const { tag, module } = this.session;
    const { mode } = module!.rules;
    return tag.attempt(async () => {
      const name = `dukes-${mode}-${aid}`;
      const [part] = await Promise.all([
        tag.download(module!.help[aid]),
        module!.helpInStrings || tag.language.load([`${mode}-${aid === 'guide' ? aid : 'help'}`]),
      ]);
      define({ [name]: part.default });
      aids[aid] = document.createElement(name);
      this.requestUpdate();
    });
  }

  close(): void {
    this.#dialog?.release?.();
    this.#dialog = undefined;
    this.requestUpdate();
  }

  /** Starts a game at the player's word, with its clock running unless it is to be `paused`. */
  start(task: () => Promise<void>, paused = false): Promise<boolean> {
    const { session } = this;
    return session.tag.attempt(async () => {
      await task();
      const { tag, store, timed, module } = session;
      session.setPaused(paused && timed);
      const fresh = store?.playable && !store.game.turn && !tag.setup.get('autostart');
      if (fresh && !tag.preferences[store.game.mode] && module!.teaches?.(store.snapshot$.value) !== false)
        void this.help('guide');
    });
  }

  get #focused(): Element | null {
    return deepActiveElement(this);
  }

  get #scene(): Scene | null {
    return this.session.store && this.querySelector<Scene>('.stage > *');
  }

  /** A button in play is clicked without taking the focus, or Space and Enter would go on pressing it. */
  #keepKeys(event: MouseEvent): void {
    const button = deepClosest(deepTarget(event), 'button:not([data-piece])', this);
    if (!button || !deepClosest(button, '.stage, dukes-toolbar', this)) return;
    event.preventDefault();
    if (!this.#focused?.matches('[data-piece], [tabindex="-1"]')) this.focus({ preventScroll: true });
  }

  #press(event: KeyboardEvent): void {
    const key = gameKey(event);
    const used = !!key && this.#use(key, event);
    if (used) event.preventDefault();
    // The page sees only the tag as the target, and would take typing in a field for its own shortcuts.
    if (used || (isField(deepTarget(event)) && event.key.length === 1 && !event.ctrlKey && !event.metaKey)) {
      event.stopPropagation();
    }
  }

  #use(key: string, event: KeyboardEvent): boolean {
    const { session } = this;
    const once = (act: () => unknown): true => (event.repeat || act(), true);
    if (this.#dialog) return key === 'Escape' ? once(() => this.close()) : key === ' ';
    if (key === '?') return once(() => this.open('manual'));
    if (!session.store) return key === ' ';
    if (this.#scene?.press(key, event)) return true;
    if (/^h$/i.test(key) && session.store.playable) return once(() => this.help('hint'));
    if (key === 'Escape') return once(() => this.open('menu'));
    return key === ' ' && once(() => session.timed && session.setPaused(!session.tag.setup.get('paused')));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.tabIndex = -1;
    this.role = 'group';
  }

  protected override willUpdate(): void {
    const { tag, module, store } = this.session;
    this.#hadFocus = !!this.#focused;
    this.lang = tag.language.locale;
    this.ariaLabel = tag.t('title.name');
    this.setAttribute('theme', tag.setup.get('theme'));
    if (module && !store && this.#backdrop?.module !== module) {
      this.#backdrop = { module, store: new GameStore(module.backdrop.game()) };
    }
    if (module) this.#store.setValue(store ?? this.#backdrop!.store);
  }

  protected override render(): TemplateResult {
    const { tag, module, store } = this.session;
    const covered = !!this.#dialog;
    const screen = store
      ? html`<dukes-toolbar part="toolbar"></dukes-toolbar>
          <div class="stage" ?inert=${covered}>${module!.scene()}</div>${Object.values(this.aids)}
          ${store.game.tape && html`<dukes-replay-bar ?inert=${covered}></dukes-replay-bar>`}`
      : html`<div class="stage" inert>${module?.backdrop.picture()}</div>
          ${(!covered && this.session.foyer) || html`<dukes-title part="title" ?hidden=${covered}></dukes-title>`}`;
    return html`${module ? keyed(store ?? module, screen) : nothing}
      ${covered ? html`<div class="veil">${this.#dialog!.view}</div>` : nothing}
      <dukes-notices></dukes-notices>
      <i class="probe" @transitionend=${() => tag.restyled$.next()}></i>`;
  }

  /** Focus moves only if the player had put it in the tag, and only when its control has gone. */
  protected override updated(): void {
    const focused = this.#focused;
    if (!this.#hadFocus || (focused && !deepClosest(focused, '[inert], [hidden]', this) && focused !== this))
      return;
    this.focus({ preventScroll: true });
    if (!this.#dialog) void this.#refocus();
  }

  async #refocus(): Promise<void> {
    const opener = this.#opener as HTMLElement | null;
    this.#opener = null;
    await allRendered(this);
    if (this.#focused !== this || this.#dialog) return;
    if (opener?.isConnected && opener !== this) opener.focus({ preventScroll: true });
    else if (this.#scene) this.#scene.enter();
    else this.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }
}
