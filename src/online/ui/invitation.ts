import { html, type TemplateResult } from 'lit';
import { inviteLink } from '../play/invite.ts';
import type { Visit } from '../play/visit.ts';
import { RoomPiece } from './room-piece.ts';

/** The room's link, with a button that copies it. Where the clipboard is refused, it is left selected. */
export class Invitation extends RoomPiece {
  protected show({ lobby }: Visit): TemplateResult {
    return html`<input
        readonly
        aria-label=${this.t('room.link')}
        .value=${lobby ? inviteLink(this.tag, lobby) : ''}
        @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
      />
      ${this.button('room.invite', () => this.#copy())}`;
  }

  async #copy(): Promise<void> {
    const field = this.querySelector('input')!;
    try {
      await navigator.clipboard.writeText(field.value);
      this.tag.notify(this.t('share.copied'));
    } catch {
      field.focus();
      field.select();
      this.tag.notify(this.t('room.byHand'));
    }
  }
}
