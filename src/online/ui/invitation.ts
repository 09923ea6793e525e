import { html, type TemplateResult } from 'lit';
import { query } from 'lit/decorators.js';
import { inviteLink } from '../play/invite.ts';
import type { RoomSession } from '../play/room-session.ts';
import { RoomElement } from './room-element.ts';

/** `<dukes-invitation>`: the room's link, and a button to copy it. If that is refused, the link is selected. */
export class Invitation extends RoomElement {
  @query('input') private field!: HTMLInputElement;

  protected renderRoom({ state: { lobby } }: RoomSession): TemplateResult {
    return html`<input
        readonly
        aria-label=${this.t('room.link')}
        .value=${lobby ? inviteLink(this.tag, lobby) : ''}
        @focus=${() => this.field.select()}
      />
      ${this.button('room.invite', () => this.#copy())}`;
  }

  async #copy(): Promise<void> {
    const { field } = this;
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
