import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../ui/icon.ts';
import type { Visit } from '../play/visit.ts';
import styles from './connection.css';
import { RoomPiece } from './room-piece.ts';
import { HOURGLASS } from './signs.ts';

/** Stands in the toolbar for pause and speeds: the state of the line, who is away, and the wave's countdown. */
export class Connection extends RoomPiece {
  static override styles = [styles, RoomPiece.styles];

  protected show(visit: Visit): TemplateResult {
    const { t } = this;
    const { lobby, countdown, link, store, trouble } = visit;
    const playing = link === 'connected' && lobby?.stage === 'playing';
    const away = playing ? lobby.members.filter(({ seat, present }) => seat !== null && !present) : [];
    return html`${this.linkBadge(visit)}
      <span class="tidings">
        ${store?.playable ? nothing : html`<span>${t('room.spectator')}</span>`}
        ${countdown === null ? nothing : html`<span role="timer">${icon(HOURGLASS)}${t('room.countdown', { count: countdown })}</span>`}
        ${away.length ? html`<span class="away">${t('room.away', { count: away.length, name: away[0].name })}</span>` : nothing}
      </span>
      ${trouble ? html`<div class="card">${this.troubleCard(visit)}</div>` : nothing}`;
  }
}
