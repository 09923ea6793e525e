import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../ui/icon.ts';
import { advisedMembers } from '../play/advised-members.ts';
import type { RoomSession } from '../play/room-session.ts';
import styles from './connection-bar.css';
import { HOURGLASS } from './icons.ts';
import { RoomElement } from './room-element.ts';

/** `<dukes-connection>`, in the toolbar in place of pause and speeds: the connection, who is away, a countdown. */
export class ConnectionBar extends RoomElement {
  static override styles = [styles, RoomElement.styles];

  protected renderRoom(room: RoomSession): TemplateResult {
    const { t } = this;
    const { countdown, status, store, error } = room.state;
    const away = status === 'connected' ? advisedMembers(room) : [];
    return html`${this.statusBadge(status)}
      ${countdown === null ? nothing : html`<span role="timer">${icon(HOURGLASS)}${t('room.countdown', { count: countdown })}</span>`}
      <span class="badges">
        ${store?.playable ? nothing : html`<span>${t('room.spectator')}</span>`}
        ${away.length ? html`<span class="away">${t('room.away', { count: away.length, name: away[0].name })}</span>` : nothing}
      </span>
      ${error ? html`<div class="card">${this.errorCard(room, error)}</div>` : nothing}`;
  }
}
