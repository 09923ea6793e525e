import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { of, switchMap } from 'rxjs';
import type { DukesError } from '../../engine/error.ts';
import { deepActiveElement } from '../../ui/deep-dom.ts';
import { icon } from '../../ui/icon.ts';
import { StreamController } from '../../ui/stream-controller.ts';
import { roomChanges } from '../play/advised-members.ts';
import { isGainWithoutVictory, resultText } from '../play/result-text.ts';
import { isRoomGone } from '../play/room-error.ts';
import type { ConnectionStatus, RoomSession } from '../play/room-session.ts';
import { STATUS_ICONS } from './icons.ts';
import { OnlineElement } from './online-element.ts';
import styles from './room.css';

const needsUpdate = ({ code }: DukesError): boolean => code === 'update-needed';

function retryLabel(error: DukesError): string {
  if (needsUpdate(error)) return 'trouble.reload';
  return isRoomGone(error) ? 'trouble.anew' : 'notice.retry';
}

/** An element that shows something of the room that the tag is in, and renders again when that changes. */
export abstract class RoomElement extends OnlineElement {
  static override styles: CSSResultGroup = styles;

  constructor() {
    super();
    new StreamController(this, () =>
      this.online.currentRoom.room$.pipe(switchMap((room) => (room ? roomChanges(room) : of(null)))),
    );
  }

  protected abstract renderRoom(room: RoomSession): TemplateResult;

  protected override render(): TemplateResult | typeof nothing {
    const room = this.online.currentRoom.value;
    return room ? this.renderRoom(room) : nothing;
  }

  /** Word from the server can take away the button that has the focus, as Rematch goes just before its game comes. */
  protected override update(changes: PropertyValues): void {
    const focused = deepActiveElement(this);
    super.update(changes);
    if (focused && !focused.isConnected) this.shell.focus({ preventScroll: true });
  }

  protected readonly leave = (): unknown => this.tag.attempt(() => this.online.navigation.leave());

  protected statusBadge(status: ConnectionStatus): TemplateResult {
    return html`<span class="connection-status" data-status=${status}>${icon(STATUS_ICONS[status])}${this.t(`link.${status}`)}</span>`;
  }

  /** A rated game has its result as soon as one of its two people is out, though the other may play on. */
  protected resultLine({ state: { result, store } }: RoomSession): TemplateResult | typeof nothing {
    const text = result && resultText(this.tag, result);
    if (!text) return nothing;
    const needsReason = store && isGainWithoutVictory(store.game, result);
    return html`<p class="result" role="status">${text} ${needsReason ? html`<small>${this.t('room.outlasting')}</small>` : nothing}</p>`;
  }

  /** Why the room cannot be played in, and what the player can do instead. */
  protected errorCard(room: RoomSession, error: DukesError): TemplateResult {
    const { tag, services, shell } = this;
    const message =
      tag.language.find(`trouble.${error.code}`) ??
      tag.language.find(`refused.${error.code}`) ??
      tag.explain(error);
    const isBanned = error.code === 'banned';
    return html`<div class="room-error">
      <p class="fault" role="alert">${message}</p>
      <div class="row">
        ${isBanned ? nothing : this.button(retryLabel(error), () => this.#retry(room, error), 'primary')}
        ${this.button('trouble.solo', () => shell.start(() => services.launcher.play()), isBanned ? 'primary' : '')}
      </div>
    </div>`;
  }

  #retry(room: RoomSession, error: DukesError): void {
    if (needsUpdate(error)) return this.ownerDocument.location.reload();
    // The pressed button is about to go.
    if (this.matches(':focus-within')) this.shell.focus({ preventScroll: true });
    if (!isRoomGone(error)) return room.retry();
    void this.tag.attempt(() => this.online.navigation.join({ ...room.state.options, underWay: undefined }));
  }
}
