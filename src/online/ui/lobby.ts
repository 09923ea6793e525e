import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../ui/icon.ts';
import { turnedAway } from '../play/trouble.ts';
import type { Visit } from '../play/visit.ts';
import type { Lobby } from '../../protocol/messages.ts';
import styles from './foyer.css';
import { nameField } from './name-field.ts';
import { roll } from './roll.ts';
import { RoomPiece } from './room-piece.ts';
import { MATCH_SIGNS } from './signs.ts';

/** The room before its game: who is in, who is ready, and how to bring others. */
export class LobbyScreen extends RoomPiece {
  static override styles = [styles, RoomPiece.styles];
  #entered = false;

  /** The main button comes with the server's answer, after the shell has looked for it. */
  protected override updated(): void {
    if (!this.#entered && this.shell.matches(':focus')) {
      const main = this.querySelector<HTMLElement>('.primary');
      main?.focus({ preventScroll: true });
      this.#entered = !!main;
    }
  }

  protected show(visit: Visit): TemplateResult {
    const { t } = this;
    const { lobby, trouble, wish } = visit;
    const { match } = lobby ?? wish;
    const named = !(lobby?.quick ?? !wish.room);
    return html`<div class="card leaf" part="dialog" role="group" aria-labelledby="leaf-heading">
      <div class="row crest">
        ${icon(MATCH_SIGNS[match])}
        <div>
          <h2 id="leaf-heading">${t(`match.${match}`)}</h2>
          <small>${named ? t('room.name', { room: wish.room! }) : t('hall.quick')}</small>
        </div>
        ${turnedAway(trouble) ? nothing : this.linkBadge(visit)}
      </div>
      ${trouble ? this.troubleCard(visit) : lobby ? this.#room(visit, lobby) : html`<p class="news">${t('room.knocking')}</p>`}
      ${trouble || !lobby ? this.button('dialog.back', this.leave) : nothing}
    </div>`;
  }

  #room(visit: Visit, lobby: Lobby): TemplateResult {
    const { t } = this;
    const { ready, seat } = visit.you!;
    const seated = lobby.members.filter((member) => member.seat !== null);
    const missing = lobby.terms.players - seated.length;
    const watching = seat === null;
    const news =
      missing > 0
        ? t(lobby.quick ? 'room.seeking' : 'room.missing', { count: missing })
        : t(ready || watching ? 'room.others' : 'room.yourWord');
    return html`<div class="scrolls" tabindex="0" role="group" aria-label=${t('room.seats')}>${roll(this.online, lobby)}</div>
      <p class="news" role="status">${visit.wish.unproven ? t('room.nobody', { room: lobby.room }) : news}</p>
      ${lobby.quick || this.tag.settings.given('playerName') ? nothing : nameField(this.online)}
      ${lobby.quick ? nothing : html`<dukes-invitation></dukes-invitation>`}
      <div class="row actions">
        ${watching || lobby.quick ? nothing : html`<button class=${ready ? '' : 'primary'} @click=${() => visit.send('ready', !ready)}>${t(ready ? 'room.wait' : 'room.begin')}</button>`}
        ${lobby.quick || (watching && missing < 1) ? nothing : this.button(watching ? 'room.sit' : 'room.watch', () => visit.send('watch', !watching))}
        ${this.button('room.leave', this.leave)}
      </div>`;
  }
}
