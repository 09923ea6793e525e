// A lazy part, which only a page with bound elements downloads.
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { GameModule } from '../runtime/game-module.ts';
import { adoptStyles } from '../ui/adopt-styles.ts';
import controls from '../ui/controls.css';
import { define } from '../ui/define.ts';
import { StreamController } from '../ui/stream-controller.ts';
import customLayout from './custom-layout.css';
import styles from './outlet.css';
import { RevealController } from './reveal-controller.ts';
import { RootElement, THEME_PROPERTIES } from './root-element.ts';
import type { AppShell } from './shell.ts';

type View = () => TemplateResult;

/** The views that serve every game. */
const SHARED_VIEWS: Record<string, View | undefined> = {
  'dukes-toolbar': () => html`<dukes-toolbar-view part="toolbar"><slot></slot></dukes-toolbar-view>`,
};

/** `<dukes-outlet>`: to a public element outside the tag's own screen, what the shell is to those on it. */
export class Outlet extends RootElement {
  static override styles = [controls, RootElement.styles, styles];

  shell!: AppShell;
  #element!: HTMLElement;
  /** The view of the last game that was on show, once it has been downloaded. */
  @state() private loaded?: { module: GameModule; view?: View };
  #requested?: GameModule;
  #leave?: () => void;

  static create(shell: AppShell, element: HTMLElement): Outlet {
    define({ 'dukes-outlet': Outlet });
    adoptStyles(shell.styleRoot, [customLayout]);
    const outlet = document.createElement('dukes-outlet') as Outlet;
    outlet.shell = shell;
    outlet.tag = shell.tag;
    outlet.services = shell.services;
    outlet.#element = element;
    return outlet;
  }

  constructor() {
    super();
    new RevealController(this);
    new StreamController(this, () => this.shell.dialogs.view$);
  }

  get dialogOpen(): boolean {
    return this.shell.dialogOpen;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#setPresent(false);
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override willUpdate(): void {
    super.willUpdate();
    const { module, store } = this.services.session;
    this.online = this.shell.online;
    if (store) this.provideStore(store);
    if (module && module !== this.#requested) this.#load(module);
    this.#setPresent(!!this.#view);
    this.#copyTheme();
  }

  protected override render(): TemplateResult {
    const view = this.#view;
    // As on the tag's own screen, the toolbar works beside a dialog.
    const inert = this.dialogOpen && !this.shell.isPoster && !SHARED_VIEWS[this.#element.localName];
    const stage = view ? html`<div class="stage" ?inert=${inert}>${view()}</div>` : nothing;
    return html`${keyed(this.services.session.store, stage)}${this.renderProbe()}`;
  }

  /** Undefined while there is no game, or one that has no use for this element. */
  get #view(): View | undefined {
    const { module, store } = this.services.session;
    if (!store) return undefined;
    return (
      SHARED_VIEWS[this.#element.localName] ?? (this.loaded?.module === module ? this.loaded.view : undefined)
    );
  }

  #load(module: GameModule): void {
    const { composed, elements } = module.view;
    this.#requested = module;
    if (!composed) return;
    this.tag.download(composed.views).then(
      ({ default: views }) => {
        define(elements);
        this.loaded = { module, view: views[this.#element.localName] };
      },
      (error: unknown) => {
        // Each outlet asks again at its next update, so one Retry serves them all.
        this.#requested = undefined;
        this.tag.report(error, () => this.tag.restyle());
      },
    );
  }

  /** Only an element that shows the game keeps it running, or is a stop for the focus. */
  #setPresent(present: boolean): void {
    this.toggleAttribute('empty', !present);
    if (present === !!this.#leave) return;
    this.#leave?.();
    this.#leave = present ? this.tag.presence.add(this) : undefined;
  }

  /** What the tag leaves unset is inherited from the page, as usual. */
  #copyTheme(): void {
    const theme = getComputedStyle(this.tag.element);
    for (const name of THEME_PROPERTIES) this.style.setProperty(name, theme.getPropertyValue(name));
  }
}
