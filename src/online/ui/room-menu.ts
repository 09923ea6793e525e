import { html, nothing, type TemplateResult } from 'lit';
import { helpButtons } from '../../ui/help/help-buttons.ts';
import { StreamController } from '../../ui/stream-controller.ts';
import type { Visit } from '../play/visit.ts';
import { roll } from './roll.ts';
import { RoomPiece } from './room-piece.ts';

/** The menu of a shared game, which plays on behind it. */
export class RoomMenu extends RoomPiece {
  #asking = false;

  constructor() {
    super();
    new StreamController(this, () => this.tag.preferences.values$);
  }

  protected show({ lobby, store, atStake }: Visit): TemplateResult {
    const { shell, t } = this;
    const over = store?.game.over;
    if (this.#asking && atStake) return this.#question(lobby?.match !== 'coop');
    return html`${over ? nothing : html`<p class="news">${t('room.playsOn')}</p>`}
      ${lobby ? roll(this.online, lobby) : nothing}
      <dukes-invitation></dukes-invitation>
      ${helpButtons(this.services, shell)}
      <div class="row actions">
        ${over ? this.button('room.result', () => shell.dialogs.open('ending'), 'primary') : this.button('room.return', () => shell.dialogs.close(), 'primary')}
        ${this.button('room.leave', atStake ? () => this.#ask() : this.leave)}
      </div>
      <small>${t('menu.credit')}</small>`;
  }

  #question(mayBeRated: boolean): TemplateResult {
    const { t } = this;
    return html`<p id="leaving">${t('room.leaving')} ${mayBeRated ? t('room.stillRated') : nothing}</p>
      <div class="row actions" role="group" aria-labelledby="leaving">
        ${this.button('room.stay', () => this.shell.dialogs.close(), 'primary')}
        ${this.button('room.leave', this.leave)}
      </div>`;
  }

  async #ask(): Promise<void> {
    this.#asking = true;
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }
}
