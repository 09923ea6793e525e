import { html, type TemplateResult } from 'lit';
import { CLOSE } from '../../ui/glyphs.ts';
import { icon } from '../../ui/icon.ts';
import { OnlineElement } from './online-element.ts';
import { defineAccount } from '../account/index.ts';
import styles from './foyer.css';

const TABS = {
  play: () => html`<dukes-gate></dukes-gate>`,
  ranks: () => html`<dukes-leaderboard></dukes-leaderboard>`,
  account: () => html`<dukes-account></dukes-account>`,
};
type Tab = keyof typeof TABS;
const ORDER = Object.keys(TABS) as Tab[];

/** Where "Play online" leads: the ways into a room, the leaderboards and the player's account. */
export class Hall extends OnlineElement {
  static override styles = styles;
  #tab: Tab = 'play';

  protected override render(): TemplateResult {
    const { t } = this;
    return html`<div class="card leaf" part="dialog" role="group" aria-labelledby="leaf-heading" @keydown=${this.#press}>
      <div class="row heading">
        <h2 id="leaf-heading">${t('title.online')}</h2>
        <button class="quiet" aria-label=${t('dialog.close')} @click=${this.#close}>${icon(CLOSE)}</button>
      </div>
      <div class="row tabs" role="tablist" aria-labelledby="leaf-heading">
        ${ORDER.map(
          (tab) =>
            html`<button role="tab" id="hall-${tab}" aria-selected=${tab === this.#tab} tabindex=${tab === this.#tab ? 0 : -1} @click=${() => this.#turnTo(tab)}>${t(`hall.${tab}`)}</button>`,
        )}
      </div>
      <div class="scrolls" role="tabpanel" aria-labelledby="hall-${this.#tab}">${TABS[this.#tab]()}</div>
    </div>`;
  }

  /** The shell looks for the main button sooner than it is drawn. */
  protected override async firstUpdated(): Promise<void> {
    await this.querySelector<OnlineElement>('dukes-gate')?.updateComplete;
    if (this.shell.matches(':focus'))
      this.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }

  #turnTo(tab: Tab): Promise<boolean> {
    return this.tag.attempt(async () => {
      if (tab !== 'play') await defineAccount(this.online);
      this.#tab = tab;
      this.requestUpdate();
    });
  }

  #press(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const step = target.role === 'tab' && { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) {
      const tab = ORDER.at((ORDER.indexOf(target.id.slice(5) as Tab) + step) % ORDER.length)!;
      this.querySelector<HTMLElement>(`#hall-${tab}`)!.focus();
      void this.#turnTo(tab);
    } else if (event.key === 'Escape') this.#close();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  #close(): void {
    this.session.showTitle();
  }
}
