import { html, nothing, type TemplateResult } from 'lit';
import { readSetting, SETTINGS } from '../../runtime/settings.ts';
import { icon } from '../../ui/icon.ts';
import { OnlineElement } from './online-element.ts';
import { matchesOf, matchOf, randomWord, termsOf, type Wish } from '../play/terms.ts';
import { MATCHES, type MatchKind, type RoomOptions } from '../stand-in-games.ts';
import styles from './gate.css';
import { nameField } from './name-field.ts';
import { MATCH_SIGNS } from './signs.ts';

const MOST_SEATS = 8;
const upTo = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, step) => least + step);

/** The hall's first tab: choose a game, then strangers, a room of one's own, or a friend's. */
export class Gate extends OnlineElement {
  static override styles = styles;
  #match?: MatchKind;
  #page: 'ways' | 'make' | 'join' = 'ways';
  #terms: Partial<RoomOptions> = {};
  #nameless = false;

  get #kind(): MatchKind {
    const { settings } = this.tag;
    return this.#match ?? matchOf(settings) ?? matchesOf(settings)[0];
  }

  protected override render(): TemplateResult {
    const kinds = matchesOf(this.tag.settings);
    const page = this.#page;
    return html`<div class="row matches">${kinds.map((kind) => this.#choice(kind))}</div>
      ${page === 'ways' ? html`${this.#lead()}${this.#ways()}` : page === 'make' ? this.#make() : this.#join()}`;
  }

  #choice(kind: MatchKind): TemplateResult {
    const choose = (): void => {
      this.#match = kind;
      this.#terms = {};
      this.requestUpdate();
    };
    return html`<button aria-pressed=${kind === this.#kind} @click=${choose}>${icon(MATCH_SIGNS[kind])}${this.t(`match.${kind}`)}</button>`;
  }

  /** The way back to a game just left, or else a word on the chosen game. */
  #lead(): TemplateResult {
    const online = this.online;
    const { left } = online;
    return left
      ? this.button('hall.return', () => this.tag.attempt(() => online.join(left)))
      : html`<p class="about">${this.t(`match.about.${this.#kind}`)}</p>`;
  }

  #ways(): TemplateResult {
    return html`${this.button('hall.quick', () => this.#enter(null), 'primary')}
      <div class="row">
        ${this.button('hall.make', () => this.#turnTo('make'))}${this.button('hall.join', () => this.#turnTo('join'))}
      </div>
      ${nameField(this.online)}`;
  }

  #make(): TemplateResult {
    const { t } = this;
    const { settings } = this.tag;
    const { least, most } = MATCHES[this.#kind];
    const terms = { ...termsOf(this.#kind, settings.all(this.session.module)), ...this.#terms };
    const { players = least, seats = players, rules = '', difficulty = '' } = terms;
    const npcs = Math.min(seats, MOST_SEATS) - players;
    const seat = (people: number, spare: number): Partial<RoomOptions> =>
      terms.seats ? { players: people, seats: Math.min(people + spare, MOST_SEATS) } : { players: people };
    const realm = terms.seats && !settings.get('locked');
    return html`<div class="terms">
        ${this.#select('hall.people', players, upTo(least, most), (count) => seat(+count, npcs))}
        ${realm ? this.#select('hall.npcs', npcs, upTo(0, MOST_SEATS - players), (count) => seat(players, +count)) : nothing}
        ${
          realm
            ? this.#select(
                'setting.rules',
                rules,
                SETTINGS.rules.keywords!,
                (word) => ({ rules: word }),
                (word) => t(`rules.${word}`),
              )
            : nothing
        }
        ${
          realm
            ? this.#select(
                'setting.difficulty',
                difficulty,
                SETTINGS.difficulty.keywords!,
                (word) => ({ difficulty: word }),
                (word) => t(`difficulty.${word}`),
              )
            : nothing
        }
      </div>
      <div class="row">
        ${this.button('hall.open', () => this.#enter(randomWord(6), { terms: { ...this.#terms, ...seat(players, npcs) } }), 'primary')}
        ${this.button('dialog.back', () => this.#turnTo('ways'))}
      </div>`;
  }

  #select(
    key: string,
    value: string | number,
    options: readonly (string | number)[],
    termsFor: (chosen: string) => object,
    label: (option: string | number) => string = String,
  ): TemplateResult {
    const change = (event: Event): void => {
      Object.assign(this.#terms, termsFor((event.target as HTMLSelectElement).value));
      this.requestUpdate();
    };
    return html`<label>${this.t(key)}<select @change=${change}>
      ${options.map((option) => html`<option value=${option} .selected=${option === value}>${label(option)}</option>`)}
    </select></label>`;
  }

  #join(): TemplateResult {
    const join = (event: Event): void => {
      // A click, which Enter gives too: a sandboxed page may forbid forms to be submitted.
      event.preventDefault();
      const field = this.querySelector('input')!;
      const room = readSetting(SETTINGS.room, field.value);
      this.#nameless = !room;
      this.requestUpdate();
      if (room) void this.#enter(room, { unproven: true });
      else field.focus();
    };
    return html`<form novalidate>
      <label>
        ${this.t('hall.room')}
        <input autocomplete="off" autocapitalize="none" spellcheck="false" maxlength=${SETTINGS.room.maxLength!} aria-invalid=${this.#nameless} aria-describedby="room-help" />
      </label>
      <small id="room-help" class=${this.#nameless ? 'fault' : ''}>${this.t('hall.roomHelp')}</small>
      <div class="row">
        <button class="primary" @click=${join}>${this.t('hall.enter')}</button>
        ${this.button('dialog.back', () => this.#turnTo('ways'))}
      </div>
    </form>`;
  }

  async #turnTo(page: 'ways' | 'make' | 'join'): Promise<void> {
    this.#page = page;
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector<HTMLElement>('form input, .primary')?.focus({ preventScroll: true });
  }

  #enter(room: string | null, more?: Partial<Wish>): Promise<boolean> {
    const { online } = this;
    const watch = room !== null && online.tag.settings.get('spectate');
    return this.tag.attempt(() => online.join({ match: this.#kind, room, watch, ...more }));
  }
}
