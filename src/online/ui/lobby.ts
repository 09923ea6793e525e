import { html, nothing, type TemplateResult } from 'lit';
import type { Lobby } from '../../protocol/messages.ts';
import type { ListedMatch } from '../../runtime/online-listing.ts';
import { icon } from '../../ui/icon.ts';
import { isRefusedByRoom } from '../play/room-error.ts';
import type { RoomSession } from '../play/room-session.ts';
import { nameField } from './name-field.ts';
import { playerList } from './player-list.ts';
import { RoomElement } from './room-element.ts';
import { roomTerms } from './room-terms.ts';
import styles from './start-screen.css';

const freeSeats = ({ terms, members }: Lobby): number =>
  terms.players - members.filter(({ seat }) => seat !== null).length;

/** `<dukes-lobby>`: the room before its game. Who is in, who is ready, and how to bring others. */
export class LobbyScreen extends RoomElement {
  static override styles = [styles, RoomElement.styles];
  #tookFocus = false;

  /** The main button comes with the server's answer, after the shell has looked for it. */
  protected override updated(): void {
    if (this.#tookFocus || !this.shell.matches(':focus')) return;
    const main = this.querySelector<HTMLElement>('.primary');
    main?.focus({ preventScroll: true });
    this.#tookFocus = !!main;
  }

  protected renderRoom(room: RoomSession): TemplateResult {
    const { t } = this;
    const { lobby, error, options, status } = room.state;
    const match = this.online.matches.get(lobby?.match ?? options.match);
    const quick = lobby?.quick ?? !options.room;
    return html`<div class="card screen-card" part="dialog" role="group" aria-labelledby="screen-heading">
      <div class="row room-heading">
        ${icon(match.icon)}
        <div>
          <h2 id="screen-heading">${t(`match.${match.name}`)}</h2>
          <small>${quick ? t('hall.quick') : t('room.name', { room: options.room! })}</small>
        </div>
        ${isRefusedByRoom(error) ? nothing : this.statusBadge(status)}
      </div>
      ${this.#body(room, match)}
      ${error || !lobby ? this.button('dialog.back', this.leave) : nothing}
    </div>`;
  }

  #body(room: RoomSession, match: ListedMatch): TemplateResult {
    const { t, tag } = this;
    const { lobby, error } = room.state;
    const account = this.online.accounts.current;
    if (error) return this.errorCard(room, error);
    if (!lobby) return html`<p class="room-message">${t('room.knocking')}</p>`;
    return html`<div class="scrolls" tabindex="0" role="group" aria-label=${t('room.seats')}>
        ${roomTerms(tag, match, lobby)}${playerList(this.services, lobby)}
      </div>
      <p class="room-message" role="status">${this.#message(room, lobby)}</p>
      ${lobby.quick && match.practice ? html`<dukes-practice></dukes-practice>` : nothing}
      ${lobby.quick || account?.naming.siteName ? nothing : nameField(tag, account, room)}
      ${lobby.quick ? nothing : html`<dukes-invitation></dukes-invitation>`}
      <div class="row actions">
        ${lobby.quick ? nothing : this.#seatButtons(room, lobby)}
        ${this.button('room.leave', this.leave)}
      </div>`;
  }

  #message(room: RoomSession, lobby: Lobby): string {
    const { t } = this;
    const { ready, seat } = room.you!;
    const count = freeSeats(lobby);
    if (room.state.options.unproven) return t('room.nobody', { room: lobby.room });
    const away = lobby.members.filter(({ present }) => !present).map(({ name }) => name);
    if (away.length)
      return t('room.held', {
        names: new Intl.ListFormat(this.tag.language.locale).format(away),
        count: away.length,
      });
    if (count > 0) return t(lobby.quick ? 'room.seeking' : 'room.missing', { count });
    return t(ready || seat === null ? 'room.others' : 'room.yourWord');
  }

  #seatButtons(room: RoomSession, lobby: Lobby): TemplateResult {
    const { ready, seat } = room.you!;
    const watching = seat === null;
    const toggleReady = (): void => room.send('ready', !ready);
    const toggleWatching = (): void => room.send('watch', !watching);
    return html`${watching ? nothing : this.button(ready ? 'room.wait' : 'room.begin', toggleReady, ready ? '' : 'primary')}
      ${watching && freeSeats(lobby) < 1 ? nothing : this.button(watching ? 'room.sit' : 'room.watch', toggleWatching)}`;
  }
}
