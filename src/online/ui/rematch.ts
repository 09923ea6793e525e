import { html, nothing, type TemplateResult } from 'lit';
import type { Lobby, ServerMessages } from '../../protocol/messages.ts';
import type { RoomSession } from '../play/room-session.ts';
import { playerList } from './player-list.ts';
import { RoomElement } from './room-element.ts';

/** `<dukes-rematch>`, on a shared game's last screen: what the game counted for, and who wants another. */
export class Rematch extends RoomElement {
  protected renderRoom(room: RoomSession): TemplateResult {
    const { lobby, status, store, result } = room.state;
    const over = store?.game.over;
    const canRematch = status === 'connected' && lobby?.stage === 'over';
    return html`${result ? this.#result(result) : nothing}
      ${canRematch ? [playerList(this.services, lobby), this.#requests(lobby)] : nothing}
      <div class="row actions">
        ${canRematch && store?.playable ? this.#rematchButton(room) : nothing}
        ${this.button(over ? 'ending.look' : 'ending.watch', () => this.shell.dialogs.close())}
        ${this.button('room.leave', this.leave)}
      </div>
      ${over ? html`<dukes-keepsakes></dukes-keepsakes>` : nothing}`;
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

  #result({ rating, change, score }: ServerMessages['result']): TemplateResult | typeof nothing {
    const line = (text: string): TemplateResult => html`<p class="result" role="status">${text}</p>`;
    if (rating !== null) return line(this.t('room.rating', { rating, change: this.#signed(change ?? 0) }));
    return score === null ? nothing : line(this.t('room.score', { count: score }));
  }

  #signed(value: number): string {
    return `${value < 0 ? '−' : '+'}${this.tag.number(Math.abs(value))}`;
  }
}
