import { html, nothing, type TemplateResult } from 'lit';
import { aids } from '../../ui/dialogs/aids.ts';
import type { Visit } from '../play/visit.ts';
import { roll } from './roll.ts';
import { RoomPiece } from './room-piece.ts';

/** The menu of a shared game, which plays on behind it. */
export class RoomMenu extends RoomPiece {
  protected show({ lobby, store }: Visit): TemplateResult {
    const { shell, t } = this;
    const over = store?.game.over;
    return html`${over ? nothing : html`<p class="news">${t('room.playsOn')}</p>`}
      ${lobby ? roll(this.session, lobby) : nothing}
      <dukes-invitation></dukes-invitation>
      ${aids(shell)}
      <div class="row actions">
        ${over ? this.button('room.result', () => shell.open('ending'), 'primary') : this.button('room.return', () => shell.close(), 'primary')}
        ${this.button('room.leave', this.leave)}
      </div>
      <small>${t('menu.credit')}</small>`;
  }
}
