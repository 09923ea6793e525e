import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { helpButtons } from '../../ui/help/help-buttons.ts';
import { StreamController } from '../../ui/stream-controller.ts';
import type { RoomSession } from '../play/room-session.ts';
import { playerList } from './player-list.ts';
import { RoomElement } from './room-element.ts';

/** `<dukes-room-menu>`: the menu of a shared game, which plays on behind it. */
export class RoomMenu extends RoomElement {
  @state() private confirmingLeave = false;

  constructor() {
    super();
    new StreamController(this, () => this.tag.preferences.values$);
  }

  protected renderRoom(room: RoomSession): TemplateResult {
    const { services, shell, t } = this;
    const { lobby, store, options } = room.state;
    const over = store?.game.over;
    if (this.confirmingLeave && room.isPlaying)
      return this.#confirmation(this.online.matches.get(options.match).rated);
    return html`${over ? nothing : html`<p class="room-message">${t('room.playsOn')}</p>`}
      ${lobby ? playerList(services, lobby) : nothing}
      <dukes-invitation></dukes-invitation>
      ${helpButtons(services, shell)}
      <div class="row actions">
        ${over ? this.button('room.result', () => shell.dialogs.open('ending'), 'primary') : this.button('room.return', () => shell.dialogs.close(), 'primary')}
        ${this.button('room.leave', room.isPlaying ? () => this.#askToConfirm() : this.leave)}
      </div>
      <small>${t('menu.credit')}</small>`;
  }

  #confirmation(mayBeRated: boolean): TemplateResult {
    const { t } = this;
    return html`<p id="leaving">${t('room.leaving')} ${mayBeRated ? t('room.stillRated') : nothing}</p>
      <div class="row actions" role="group" aria-labelledby="leaving">
        ${this.button('room.stay', () => this.shell.dialogs.close(), 'primary')}
        ${this.button('room.leave', this.leave)}
      </div>`;
  }

  #askToConfirm(): Promise<void> {
    this.confirmingLeave = true;
    return this.focusAfterUpdate('.primary');
  }
}
