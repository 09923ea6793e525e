import { ContextProvider, provide } from '@lit/context';
import { html, nothing, unsafeCSS, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { EMPTY, merge, switchMap } from 'rxjs';
import { onlineContext, type Online } from '../online/ui/context.ts';
import type { GameModule } from '../runtime/game-module.ts';
import type { Services } from '../runtime/services.ts';
import type { Store } from '../runtime/store.ts';
import type { TagContext } from '../runtime/tag-context.ts';
import { servicesContext, shellContext, storeContext, tagContext } from '../ui/contexts.ts';
import { define } from '../ui/define.ts';
import type { Scene } from '../ui/game-element.ts';
import { HighlightController } from '../ui/highlight.ts';
import { LightElement } from '../ui/light-element.ts';
import type { Shell } from '../ui/shell.ts';
import { StreamController } from '../ui/stream-controller.ts';
import { Backdrop } from './backdrop.ts';
import type { DialogManager } from './dialog-manager.ts';
import { keepDrags, keepKeys } from './event-boundary.ts';
import { FocusController } from './focus-controller.ts';
import type { HelpManager } from './help-manager.ts';
import { gameKey, isForControl, isInPageOverlay } from './keys.ts';
import { guardPresses } from './press-guard.ts';
import styles from './shell.css';

/** The theme's colours that a canvas may use. `.probe` has a shadow in each, so that it sees them change. */
const CANVAS_COLORS = [
  ...['ground', 'paper', 'surface', 'ink', 'accent', 'gilt', 'dukes-player-color', 'dukes-neutral-color'],
  ...Array.from({ length: 16 }, (_, npc) => `dukes-npc-${npc + 1}-color`),
];
const probeStyles = unsafeCSS(
  `.probe { box-shadow: ${CANVAS_COLORS.map((name) => `0 0 var(--${name}, #0000)`).join()} }`,
);

/** `<dukes-shell>`: lays out the title screen or the game, provides the contexts, and routes the keys. */
export class AppShell extends LightElement implements Shell {
  static override styles = [styles, probeStyles];

  @provide({ context: tagContext }) @property({ attribute: false }) tag!: TagContext;
  @provide({ context: servicesContext }) @property({ attribute: false }) services!: Services;
  @provide({ context: onlineContext }) @property({ attribute: false }) online: Online | null = null;
  @property({ attribute: false }) dialogs!: DialogManager;
  @property({ attribute: false }) help!: HelpManager;

  readonly #storeProvider = new ContextProvider(this, { context: storeContext });
  readonly #dialog = new StreamController(this, () => this.dialogs.view$);
  readonly #helpElements = new StreamController(this, () => this.help.elements$);
  readonly #focus = new FocusController(this);
  readonly #backdrop = new Backdrop(this);

  constructor() {
    super();
    new ContextProvider(this, { context: shellContext, initialValue: this });
    new HighlightController(this, () => this.services.session.store);
    new StreamController(this, () => {
      const { tag, session, clock } = this.services;
      // Time is not rendered here, but a click that changes it leaves the focus here, to be passed on.
      const time$ = merge(clock.speed$, session.store$.pipe(switchMap((store) => store?.running$ ?? EMPTY)));
      return merge(session.screen$, tag.settings.changes$, tag.restyled$, time$);
    });
    keepKeys(this, (event) => this.#onKeyDown(event));
    keepDrags(this);
    guardPresses(this);
  }

  get dialogOpen(): boolean {
    return !!this.#dialog.value;
  }

  get scene(): Scene | null {
    return this.services.session.store && this.querySelector<Scene>('.stage > *');
  }

  start(task: () => Promise<void>, { paused = false } = {}): Promise<boolean> {
    const { tag, clock, session } = this.services;
    return tag.attempt(async () => {
      const before = session.play;
      await task();
      const leftPaused = session.play !== before && !!session.play?.leftPaused;
      clock.setPaused((paused || leftPaused) && clock.pausable);
      this.help.offerGuide();
    });
  }

  passFocus(): void {
    this.#focus.pass();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.tabIndex = -1;
    this.role = 'group';
    // A page's translator replaces text nodes, after which figures would never change again.
    this.translate = false;
  }

  protected override willUpdate(): void {
    const { tag } = this;
    const { module, store } = this.services.session;
    this.lang = tag.language.locale;
    this.ariaLabel = tag.t('title.name');
    this.setAttribute('theme', tag.settings.get('theme'));
    if (!module) return;
    define(module.view.elements);
    const shown = store ?? this.#backdrop.storeFor(module, tag);
    if (shown) this.#storeProvider.setValue(shown);
  }

  protected override updated(): void {
    this.style.setProperty(
      '--resolved-accent',
      getComputedStyle(this.querySelector(':scope > .probe')!).color,
    );
  }

  protected override render(): TemplateResult {
    const { module, store } = this.services.session;
    const dialog = this.#dialog.value;
    // Elements take their store once, so each game gets new ones.
    return html`${module ? keyed(store ?? module, store ? this.#game(module, store) : this.#title(module)) : nothing}
      ${dialog ? html`<div class="veil">${dialog}</div>` : nothing}
      <dukes-notices></dukes-notices>
      <i class="probe" @transitionend=${() => this.tag.restyle()}></i>`;
  }

  #game(module: GameModule, store: Store): TemplateResult {
    const { guide, hint, sound } = this.#helpElements.value;
    return html`<dukes-toolbar part="toolbar"></dukes-toolbar>
      <div class="stage" ?inert=${this.dialogOpen}>${module.view.scene()}</div>
      ${guide}${hint}${sound}
      ${store.game.tape ? html`<dukes-replay-bar ?inert=${this.dialogOpen}></dukes-replay-bar>` : nothing}`;
  }

  #title(module: GameModule): TemplateResult {
    const { startScreen } = this.services.session.screen;
    const card = html`<dukes-title part="title" ?hidden=${this.dialogOpen}></dukes-title>`;
    const picture = this.#backdrop.storeFor(module, this.tag) && module.view.backdrop.picture();
    // A start screen makes way for a dialog, and comes back as it was.
    return html`<div class="stage" inert>${picture}</div>
      ${startScreen ? keyed(startScreen, html`<div ?hidden=${this.dialogOpen}>${startScreen}</div>`) : card}`;
  }

  /** Answers whether the key is the tag's, and so none of the page's business. */
  #onKeyDown(event: KeyboardEvent): boolean {
    const key = gameKey(event);
    const used = !!key && this.#useKey(key, event);
    if (used) event.preventDefault();
    return used || isForControl(event);
  }

  /** Answers whether the key was used. Space always is, or it would scroll the page. */
  #useKey(key: string, event: KeyboardEvent): boolean {
    if (!this.dialogOpen && key !== '?' && this.scene?.press(key, event)) return true;
    // With nothing of the game's to close, Escape closes what the page shows the game in. A held key closes one thing.
    if (key === 'Escape' && !this.dialogOpen && isInPageOverlay(event)) return event.repeat;
    const action = this.#actionFor(key);
    if (!event.repeat) action?.();
    return !!action || key === ' ';
  }

  #actionFor(key: string): (() => unknown) | undefined {
    const { session, clock } = this.services;
    if (this.dialogOpen) return key === 'Escape' ? () => this.dialogs.close() : undefined;
    if (key === '?') return () => this.dialogs.open('manual');
    if (!session.store) return undefined;
    if (key === 'Escape') return () => this.dialogs.open('menu');
    if (key.toLowerCase() === 'h' && session.store.playable) return () => this.help.show('hint');
    if (key === ' ' && clock.pausable) return () => clock.setPaused(!clock.paused);
    return undefined;
  }
}
