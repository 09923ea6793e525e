import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { playPractice } from '../play/practice.ts';
import type { RoomSession } from '../play/room-session.ts';
import { RoomElement } from './room-element.ts';

const OFFER_AFTER_MS = 15_000;

/** `<dukes-practice>`: in a quick match that finds nobody, it offers the computer, while the search goes on. */
export class PracticeOffer extends RoomElement {
  @state() private isDue = false;
  #timer?: ReturnType<typeof setTimeout>;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#timer = setTimeout(() => {
      this.isDue = true;
      this.tag.announce(this.t('practice.offer'));
    }, OFFER_AFTER_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
  }

  protected renderRoom({ state: { lobby }, you }: RoomSession): TemplateResult {
    const { services, shell, t } = this;
    if (!this.isDue || !lobby) return html``;
    const play = (): Promise<void> =>
      playPractice(services, this.online.matches.get(lobby.match), lobby.terms, you!.name);
    return html`<small>${t('practice.offer')} ${services.saves.hasUnfinished() ? t('practice.kept') : nothing}</small>
      ${this.button('practice.play', () => shell.start(play), 'primary')}`;
  }
}
