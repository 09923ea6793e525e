import { html, nothing, type TemplateResult } from 'lit';
import type { Visit } from '../play/visit.ts';
import type { Lobby } from '../../protocol/messages.ts';
import { roll } from './roll.ts';
import { RoomPiece } from './room-piece.ts';

/** The foot of a shared game's last screen: what the game counted for, and who is for another. */
export class Rematch extends RoomPiece {
  protected show(visit: Visit): TemplateResult {
    const { lobby, you, link, store } = visit;
    const over = store?.game.over;
    const open = link === 'connected' && lobby?.stage === 'over';
    const agree = (): void => visit.send('ready', !you!.ready);
    return html`${this.#result(visit)} ${open ? [roll(this.online, lobby), this.#challenge(lobby)] : nothing}
      <div class="row actions">
        ${open && store?.playable ? this.button(you!.ready ? 'room.withdraw' : 'room.rematch', agree, you!.ready ? '' : 'primary') : nothing}
        ${this.button(over ? 'ending.look' : 'ending.watch', () => this.shell.dialogs.close())}
        ${this.button('room.leave', this.leave)}
      </div>
      ${over ? html`<dukes-keepsakes></dukes-keepsakes>` : nothing}`;
  }

  #challenge({ members, you }: Lobby): TemplateResult | typeof nothing {
    const eager = members.filter(({ ready, present }, place) => ready && present && place !== you);
    if (!eager.length) return nothing;
    const names = new Intl.ListFormat(this.tag.language.locale).format(eager.map(({ name }) => name));
    return html`<p class="news">${this.t('room.challenge', { names, count: eager.length })}</p>`;
  }

  #result({ result }: Visit): TemplateResult | typeof nothing {
    const { rating = null, change = null, score = null } = result ?? {};
    if (rating === null && score === null) return nothing;
    const signed = `${change! < 0 ? '−' : '+'}${this.tag.number(Math.abs(change ?? 0))}`;
    const words =
      rating === null
        ? this.t('room.score', { count: score! })
        : this.t('room.rating', { rating, change: signed });
    return html`<p class="result" role="status">${words}</p>`;
  }
}
