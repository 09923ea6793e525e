import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { GameInput, GameModule } from '../runtime/game-module.ts';
import type { Store } from '../runtime/store.ts';
import { nextTask } from '../runtime/ticks.ts';
import { define } from '../ui/define.ts';
import { HighlightController } from '../ui/highlight.ts';
import { rebindElements } from '../ui/public-element.ts';
import type { Shell } from '../ui/shell.ts';
import { StreamController } from '../ui/stream-controller.ts';
import { Backdrop } from './backdrop.ts';
import { BoxController } from './box-controller.ts';
import type { DialogManager } from './dialog-manager.ts';
import type { HelpManager } from './help-manager.ts';
import { RootElement } from './root-element.ts';
import styles from './shell.css';
import type * as SmallBox from './small-box/index.ts';

/** `<dukes-shell>`: lays out the title screen or the game, and the dialogs over them. */
export class AppShell extends RootElement implements Shell {
  static override styles = [RootElement.styles, styles];

  @property({ attribute: false }) dialogs!: DialogManager;
  @property({ attribute: false }) help!: HelpManager;

  readonly shell = this;
  readonly #dialog = new StreamController(this, () => this.dialogs.view$);
  readonly #helpElements = new StreamController(this, () => this.help.elements$);
  readonly #backdrop = new Backdrop(this);
  readonly #box = new BoxController(this);
  #posterRequested = false;

  constructor() {
    super();
    new HighlightController(this, () => this.services.session.store);
  }

  get dialogOpen(): boolean {
    return !!this.#dialog.value;
  }

  override get input(): GameInput | null {
    return this.isPoster ? null : super.input;
  }

  get #isCustom(): boolean {
    return this.tag.settings.get('layout') === 'custom';
  }

  /** Whether it is only a picture with a Play button. */
  get isPoster(): boolean {
    const isFullSize = this.closest('dialog') ?? this.tag.element.matches(':fullscreen');
    return this.#box.small && !this.#isCustom && !isFullSize;
  }

  start(task: () => Promise<void>, { paused = false } = {}): Promise<boolean> {
    const { tag, clock, session } = this.services;
    return tag.attempt(async () => {
      const before = session.play;
      await task();
      const leftPaused = session.play !== before && !!session.play?.leftPaused;
      clock.setPaused((paused || leftPaused) && clock.pausable);
      if (!this.#isCustom) this.help.offerGuide();
    });
  }

  async play(): Promise<void> {
    const { tag, session, saves, launcher } = this.services;
    this.#box.measure();
    if (this.isPoster) await tag.attempt(async () => (await this.#loadSmallBox()).openFullSize(this));
    this.passFocus();
    if (session.store || session.screen.startScreen) return;
    await this.start(() =>
      saves.hasUnfinished() ? saves.enqueue((games) => games.continue()) : launcher.play(),
    );
  }

  passFocus(): void {
    this.focusController.pass();
  }

  async createOutlet(element: HTMLElement): Promise<Element> {
    const { Outlet } = await this.tag.download(() => import('./outlet.ts'));
    return Outlet.create(this, element);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.role = 'group';
    rebindElements();
  }

  /** The first screen, and the game that Play brings, have a task to themselves: the one before is long enough. */
  protected override async scheduleUpdate(): Promise<void> {
    const leavesTitle =
      this.services.session.store && this.querySelector(':scope > dukes-title:not([hidden])');
    if (!this.hasUpdated || leavesTitle) await nextTask();
    super.scheduleUpdate();
  }

  protected override willUpdate(): void {
    super.willUpdate();
    const { tag } = this;
    const { module, store } = this.services.session;
    this.ariaLabel = tag.t('title.name');
    this.toggleAttribute('custom', this.#isCustom);
    this.toggleAttribute('small', this.#box.small);
    if (this.isPoster && !this.#posterRequested) {
      this.#posterRequested = true;
      void tag.attempt(() => this.#loadSmallBox());
    }
    if (!module) return;
    define(module.view.elements);
    const shown = store ?? this.#backdropOf(module);
    if (shown) this.provideStore(shown);
  }

  protected override render(): TemplateResult {
    const { module, store } = this.services.session;
    const dialog = this.isPoster ? null : this.#dialog.value;
    // Views take their store once, so each game gets new ones.
    return html`${module ? keyed(store ?? module, this.#screen(module, store)) : nothing}
      ${dialog ? html`<div class="veil">${dialog}</div>` : nothing}
      <dukes-notices></dukes-notices>
      ${this.renderProbe()}`;
  }

  #screen(module: GameModule, store: Store | null): TemplateResult {
    if (this.isPoster) return html`${this.#picture(module, store)}<dukes-poster part="title"></dukes-poster>`;
    return store ? this.#game(module, store) : this.#title(module);
  }

  #game(module: GameModule, store: Store): TemplateResult {
    const { guide, hint, sound } = this.#helpElements.value;
    const screen = this.#isCustom
      ? nothing
      : html`<dukes-toolbar part="toolbar"><slot name="toolbar"></slot></dukes-toolbar>
          <div class="stage" ?inert=${this.dialogOpen}>${module.view.scene()}</div>`;
    return html`${screen}
      ${store.snapshot$.value.scenario ? html`<dukes-goal-bar ?inert=${this.dialogOpen}></dukes-goal-bar>` : nothing}
      ${guide}${hint}${sound}
      ${store.game.tape ? html`<dukes-replay-bar ?inert=${this.dialogOpen}></dukes-replay-bar>` : nothing}`;
  }

  #title(module: GameModule): TemplateResult {
    const { startScreen } = this.services.session.screen;
    const card = this.#isCustom
      ? nothing
      : html`<dukes-title part="title" ?hidden=${this.dialogOpen}></dukes-title>`;
    // A start screen makes way for a dialog, and comes back as it was.
    return html`${this.#isCustom ? nothing : this.#picture(module, null)}
      ${startScreen ? keyed(startScreen, html`<div ?hidden=${this.dialogOpen}>${startScreen}</div>`) : card}`;
  }

  /** Of the game in play, or else of the backdrop once that is ready. */
  #picture(module: GameModule, store: Store | null): TemplateResult {
    const ready = store ?? this.#backdropOf(module);
    return html`<div class="stage" inert>${ready && module.view.backdrop.picture()}</div>`;
  }

  #backdropOf(module: GameModule): Store | undefined {
    return this.#isCustom ? undefined : this.#backdrop.storeFor(module, this.tag);
  }

  async #loadSmallBox(): Promise<typeof SmallBox> {
    const [smallBox] = await Promise.all([
      this.tag.download(() => import('./small-box/index.ts')),
      this.tag.language.load(['dialogs']),
    ]);
    define({ 'dukes-poster': smallBox.Poster });
    return smallBox;
  }
}
