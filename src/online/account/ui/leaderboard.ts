import swords from 'game-icon:crossed-swords';
import hands from 'game-icon:shaking-hands';
import sun from 'game-icon:sun';
import tower from 'game-icon:watchtower';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { RANKINGS } from '../../../games/ranked.ts';
import type { LeaderboardRow } from '../../../protocol/api.ts';
import { CROWN } from '../../../ui/glyphs.ts';
import { icon } from '../../../ui/icon.ts';
import { BOARDS, type Board } from '../../stand-in-games.ts';
import { isRefusal, request, type Answer } from '../request.ts';
import { AccountPiece } from './account-piece.ts';
import styles from './leaderboard.css';

const EMBLEMS: Record<Board, string> = {
  conquest: CROWN,
  duel: swords,
  endless: tower,
  coop: hands,
  daily: sun,
};
const ROWS = '50';

/** The five boards, one at a time, and the way into the solo games that they rank. */
export class Leaderboard extends AccountPiece {
  static override styles = [AccountPiece.styles, styles];
  #board: Board = BOARDS[0];
  #boards?: Answer<'GET /leaderboard'>;
  /** The player's last result when the boards were read. A newer one reads them again. */
  #result?: object;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#board = this.account.lastScore?.board ?? this.#board;
    this.#load();
  }

  protected override willUpdate(): void {
    if (this.#result !== this.account.lastScore?.answer && !this.busy) this.#load();
  }

  #load(): void {
    const { http, guest, lastScore } = this.account;
    const read = (token?: string) => request(http, 'GET /leaderboard', { query: { limit: ROWS } }, token);
    this.#result = lastScore?.answer;
    this.load(async () => {
      // The boards are public, so a token that the server has forgotten must not hide them.
      this.#boards = await read(guest?.token).catch((error) =>
        isRefusal(error, 401) ? read() : Promise.reject(error),
      );
    });
  }

  protected override render(): TemplateResult {
    const { t } = this;
    const board = this.#board;
    const rows = this.#boards && (this.#boards[board] ?? []);
    const unsent = this.account.lastScore;
    const tab = (each: Board) =>
      html`<button aria-pressed=${each === board} aria-label=${t(`ranks.${each}`)} title=${t(`ranks.${each}`)} @click=${() => ((this.#board = each), this.requestUpdate())}>
        ${icon(EMBLEMS[each])}<span>${t(`ranks.${each}`)}</span>
      </button>`;
    return html`<div class="row boards">${BOARDS.map(tab)}</div>
      <p><b>${t(`ranks.${board}`)}.</b> <small>${t(`ranks.${board}-about`)}</small></p>
      <div class="standings" tabindex="0" role="group" aria-label=${t(`ranks.${board}`)}>
        ${this.status()}
        ${this.fault ? this.button('notice.retry', () => this.#load()) : nothing}
        ${rows?.length ? html`<ol>${rows.map((row) => this.#row(row))}</ol>` : nothing}
        ${rows?.length === 0 ? html`<p class="vacant">${icon(EMBLEMS[board])}${t('ranks.empty')}</p>` : nothing}
      </div>
      ${unsent?.open && unsent.board === board ? keyed(unsent, html`<dukes-score .score=${unsent}></dukes-score>`) : nothing}
      ${this.#ways()}`;
  }

  #row({ rank, name, score, you }: LeaderboardRow): TemplateResult {
    const { t, tag } = this;
    return html`<li class="row ${you ? 'you' : ''}">
      <span class="rank" data-rank=${rank}>${tag.number(rank)}</span>
      <bdi>${name}</bdi>${you ? html`<em>${t('ranks.you')}</em>` : nothing}
      <b>${t(`ranks.${this.#board}-score`, { count: score })}</b>
    </li>`;
  }

  /** Only games that the site lets the player choose. */
  #ways(): TemplateResult | typeof nothing {
    const { services, shell } = this;
    const { settings } = this.tag;
    const offered = RANKINGS.filter(({ mode }) => settings.modes.some((each) => each === mode));
    if (!offered.length || settings.get('locked') || settings.get('spectate')) return nothing;
    return html`<div class="row wide">
      ${offered.map(({ board, play }) => this.button(`ranks.${board}-play`, () => shell.start(() => play(services)), board === this.#board ? 'primary' : ''))}
    </div>`;
  }
}
