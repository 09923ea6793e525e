import { html, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import type { RoomOptions } from '../../protocol/match-kind.ts';
import type { ListedMatch } from '../../runtime/online-listing.ts';
import { SETTINGS } from '../../runtime/settings.ts';
import { icon } from '../../ui/icon.ts';
import { randomWord, roomOptionsFrom, type JoinOptions } from '../play/join-options.ts';
import { nameField } from './name-field.ts';
import { OnlineElement } from './online-element.ts';
import styles from './online-menu.css';
import { roomForm, seatingShown } from './room-form.ts';

const ROOM_NAME_LENGTH = 6;

type Page = 'main' | 'create' | 'join';

/** `<dukes-gate>`: choose a match, then a quick match, a new room or a friend's room. */
export class OnlineMenu extends OnlineElement {
  static override styles = styles;

  @state() private page: Page = 'main';
  @state() private chosenMatch?: ListedMatch;
  @state() private chosenOptions: Partial<RoomOptions> = {};
  @state() private roomNameInvalid = false;
  @query('form input') private roomNameField!: HTMLInputElement;

  get #match(): ListedMatch {
    const { matches } = this.online;
    return this.chosenMatch ?? matches.current ?? matches.offered[0];
  }

  /** A change to a game with no matches closes the menu a moment later. */
  protected override shouldUpdate(): boolean {
    return super.shouldUpdate() && !!this.#match;
  }

  protected override render(): TemplateResult {
    return html`<div class="row matches">${this.online.matches.offered.map((match) => this.#matchButton(match))}</div>
      ${this.#page()}`;
  }

  #matchButton(match: ListedMatch): TemplateResult {
    const choose = (): void => {
      this.chosenMatch = match;
      this.chosenOptions = {};
    };
    return html`<button aria-pressed=${match === this.#match} @click=${choose}>${icon(match.icon)}${this.t(`match.${match.name}`)}</button>`;
  }

  #page(): TemplateResult {
    if (this.page === 'create') return this.#createPage();
    return this.page === 'join' ? this.#joinPage() : this.#mainPage();
  }

  #mainPage(): TemplateResult {
    const { tag, online } = this;
    return html`<dukes-rejoin></dukes-rejoin><p class="about">${this.t(`match.about.${this.#match.name}`)}</p>
      ${this.button('hall.quick', () => this.#join(null), 'primary')}
      <div class="row">
        ${this.button('hall.make', () => this.#showPage('create'))}${this.button('hall.join', () => this.#showPage('join'))}
      </div>
      ${nameField(tag, online.accounts.current)}`;
  }

  #createPage(): TemplateResult {
    const { tag, chosenOptions } = this;
    const match = this.#match;
    const options = { ...roomOptionsFrom(match, tag.settings.all(this.session.module)), ...chosenOptions };
    const terms = { ...chosenOptions, ...seatingShown(match, options) };
    return html`${roomForm(tag, match, options, (changed) => (this.chosenOptions = { ...this.chosenOptions, ...changed }))}
      <div class="row">
        ${this.button('hall.open', () => this.#join(randomWord(ROOM_NAME_LENGTH), { terms }), 'primary')}
        ${this.button('dialog.back', () => this.#showPage('main'))}
      </div>`;
  }

  #joinPage(): TemplateResult {
    const { t, roomNameInvalid } = this;
    // A click, which Enter gives too: a sandboxed page may forbid forms to be submitted.
    return html`<form novalidate>
      <label>
        ${t('hall.room')}
        <input autocomplete="off" autocapitalize="none" spellcheck="false" maxlength=${SETTINGS.room.maxLength!} aria-invalid=${roomNameInvalid} aria-describedby="room-help" />
      </label>
      <small id="room-help" class=${roomNameInvalid ? 'fault' : ''}>${t('hall.roomHelp')}</small>
      <div class="row">
        <button class="primary" @click=${this.#joinByName}>${t('hall.enter')}</button>
        ${this.button('dialog.back', () => this.#showPage('main'))}
      </div>
    </form>`;
  }

  #showPage(page: Page): Promise<void> {
    this.page = page;
    return this.focusAfterUpdate('form input, .primary');
  }

  #joinByName(event: Event): void {
    event.preventDefault();
    const room = this.tag.settings.parse('room', this.roomNameField.value);
    this.roomNameInvalid = !room;
    if (room) void this.#join(room, { unproven: true });
    else this.roomNameField.focus();
  }

  #join(room: string | null, more?: Partial<JoinOptions>): Promise<boolean> {
    const watch = room !== null && this.tag.settings.get('spectate');
    const options = { match: this.#match.name, room, watch, ...more };
    return this.tag.attempt(() => this.online.navigation.join(options));
  }
}
