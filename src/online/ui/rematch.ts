import { html, nothing, type TemplateResult } from 'lit';
import type { Lobby } from '../../protocol/messages.ts';
import type { RoomSession } from '../play/room-session.ts';
import { playerList } from './player-list.ts';
import { RoomElement } from './room-element.ts';

/** `<dukes-rematch>`, on a shared game's last screen: what the game counted for, and who wants another. */
export class Rematch extends RoomElement {
  protected renderRoom(room: RoomSession): TemplateResult {
    const { lobby, status, store, error } = room.state;
    const over = room.isOver;
    const canRematch = status === 'connected' && lobby?.stage === 'over';
    return html`${this.resultLine(room)}
      ${canRematch ? playerList(this.services, lobby) : nothing}
      <div class="footer">
        ${error ? this.errorCard(room, error) : nothing}
        ${canRematch ? this.#requests(lobby) : nothing}
        <div class="row actions">
          ${canRematch && store?.playable ? this.#rematchButton(room) : nothing}
          ${this.button(over ? 'ending.look' : 'ending.watch', () => this.shell.dialogs.close())}
          ${this.button('room.leave', this.leave)}
        </div>
      </div>
      ${over && store?.game.recordedTurns ? html`<dukes-keepsakes></dukes-keepsakes>` : nothing}`;
  }

  #rematchButton(room: RoomSession): TemplateResult {
    const { ready } = room.you!;
    return this.button(
      ready ? 'room.withdraw' : 'room.rematch',
      () => room.send('ready', !ready),
      ready ? '' : 'primary',
    );
  }

  #requests({ members, you }: Lobby): TemplateResult | typeof nothing {
    const others = members.filter(({ ready, present }, index) => ready && present && index !== you);
    if (!others.length) return nothing;
    const names = new Intl.ListFormat(this.tag.language.locale).format(others.map(({ name }) => name));
    return html`<p class="room-message">${this.t('room.challenge', { names, count: others.length })}</p>`;
  }
}
