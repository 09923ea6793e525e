import { html, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { CLOSE } from '../../ui/glyphs.ts';
import { icon } from '../../ui/icon.ts';
import { loadAccountElements } from './dialog-extensions.ts';
import { OnlineElement } from './online-element.ts';
import styles from './start-screen.css';

const PANELS = {
  play: html`<dukes-gate></dukes-gate>`,
  ranks: html`<dukes-leaderboard></dukes-leaderboard>`,
  account: html`<dukes-account></dukes-account>`,
};
type Tab = keyof typeof PANELS;
const TABS = Object.keys(PANELS) as Tab[];
const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** `<dukes-hall>`, where "Play online" leads: tabs for the online menu, the leaderboards and the account. */
export class OnlineScreen extends OnlineElement {
  static override styles = styles;

  @state() private tab: Tab = 'play';

  protected override render(): TemplateResult {
    const { t } = this;
    return html`<div class="card screen-card" part="dialog" role="group" aria-labelledby="screen-heading" @keydown=${this.#onKeyDown}>
      <div class="row heading">
        <h2 id="screen-heading">${t('title.online')}</h2>
        <button class="quiet" aria-label=${t('dialog.close')} @click=${this.#close}>${icon(CLOSE)}</button>
      </div>
      <div class="row tabs" role="tablist" aria-labelledby="screen-heading">${TABS.map((tab) => this.#tabButton(tab))}</div>
      <div class="scrolls" role="tabpanel" aria-labelledby="online-tab-${this.tab}">${PANELS[this.tab]}</div>
    </div>`;
  }

  #tabButton(tab: Tab): TemplateResult {
    const selected = tab === this.tab;
    return html`<button role="tab" id="online-tab-${tab}" aria-selected=${selected} tabindex=${selected ? 0 : -1} @click=${() => this.#select(tab)} @keydown=${(event: KeyboardEvent) => this.#onTabKeyDown(event, tab)}>${this.t(`hall.${tab}`)}</button>`;
  }

  /** The shell may have looked for the main button before it was rendered. */
  protected override async firstUpdated(): Promise<void> {
    await this.querySelector<OnlineElement>('dukes-gate')?.updateComplete;
    if (this.shell.matches(':focus')) await this.focusAfterUpdate('.primary');
  }

  /** The menu's name field would otherwise miss a rename on another device. Playing reports a server that is down. */
  protected override updated(changed: PropertyValues): void {
    const account = this.online.accounts.current;
    if (changed.has('tab') && this.tab === 'play' && account?.guest) account.fetchName().catch(() => {});
  }

  #select(tab: Tab): Promise<boolean> {
    return this.tag.attempt(async () => {
      if (tab !== 'play') await loadAccountElements(this.tag);
      this.tab = tab;
    });
  }

  #onTabKeyDown(event: KeyboardEvent, from: Tab): void {
    const step = ARROW_STEPS[event.key];
    if (!step) return;
    consume(event);
    const tab = TABS.at((TABS.indexOf(from) + step) % TABS.length)!;
    this.querySelector<HTMLElement>(`#online-tab-${tab}`)!.focus();
    void this.#select(tab);
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    consume(event);
    this.#close();
  }

  #close(): void {
    this.session.showTitle();
  }
}

function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
