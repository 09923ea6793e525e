import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { helpButtons } from '../../ui/help/help-buttons.ts';
import { StreamController } from '../../ui/stream-controller.ts';
import { advisedMembers } from '../play/advised-members.ts';
import type { RoomSession } from '../play/room-session.ts';
import { playerList } from './player-list.ts';
import { RoomElement } from './room-element.ts';

/** What the menu asks before it does. */
type Question = 'leave' | 'resign';

/** `<dukes-room-menu>`: the menu of a shared game, which plays on behind it. */
export class RoomMenu extends RoomElement {
  /** Tells the dialog the key of the question's heading, or that there is no question. */
  onQuestion?: (key?: string) => void;
  @state() private question?: Question;

  constructor() {
    super();
    new StreamController(this, () => this.tag.preferences.values$);
  }

  protected override updated(): void {
    const isAsking = this.question && this.online.currentRoom.value?.isPlaying;
    this.onQuestion?.(isAsking ? `room.${this.question}` : undefined);
  }

  protected renderRoom(room: RoomSession): TemplateResult {
    const { services, shell, t } = this;
    const { lobby, store } = room.state;
    const { isPlaying } = room;
    if (this.question && isPlaying) return this.#confirmation(room, this.question);
    const over = room.isOver;
    const hasResult = over || (store?.playable && !isPlaying);
    return html`${over ? nothing : html`<p class="room-message">${t('room.playsOn')}</p>`}
      ${isPlaying ? this.resultLine(room) : nothing}
      ${lobby ? playerList(services, lobby, advisedMembers(room)) : nothing}
      <dukes-invitation></dukes-invitation>
      ${helpButtons(services, shell)}
      <div class="row actions">
        ${hasResult ? this.button('room.result', () => shell.dialogs.open('ending'), 'primary') : this.button('room.return', () => shell.dialogs.close(), 'primary')}
        ${isPlaying && store?.takesResignation ? this.button('room.resign', () => this.#ask('resign')) : nothing}
        ${this.button('room.leave', isPlaying ? () => this.#ask('leave') : this.leave)}
      </div>
      <small>${t('menu.credit')}</small>`;
  }

  #confirmation(room: RoomSession, question: Question): TemplateResult {
    const { t } = this;
    const { options, result } = room.state;
    const mayBeRated = this.online.matches.get(options.match).rated && !result;
    const resigning = question === 'resign';
    return html`<p id="leaving">${t(resigning ? 'room.resigning' : 'room.leaving')} ${mayBeRated ? t('room.stillRated') : nothing}</p>
      <div class="row actions" role="group" aria-labelledby="leaving">
        ${this.button(resigning ? 'room.playOn' : 'room.stay', () => this.shell.dialogs.close(), 'primary')}
        ${resigning ? this.button('room.resign', () => this.#resign(room)) : this.button('room.leave', this.leave)}
      </div>`;
  }

  #ask(question: Question): Promise<void> {
    this.question = question;
    return this.focusAfterUpdate('.primary');
  }

  /** The last screen opens once the order is played, and the shell tells of a refusal. */
  #resign({ state: { store } }: RoomSession): void {
    this.shell.dialogs.close();
    void store!.dispatch({ type: 'resign' });
  }
}
