import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { LeaderboardRow, Leaderboards } from '../../protocol/api.ts';
import { sortBoards } from '../../protocol/leaderboard.ts';
import type { ListedBoard } from '../../runtime/online-listing.ts';
import { icon } from '../../ui/icon.ts';
import { StreamController } from '../../ui/stream-controller.ts';
import type { Account } from '../account/account.ts';
import { isRefusal, request } from '../account/request.ts';
import { AccountElement } from './account-element.ts';
import styles from './leaderboard.css';

const ROW_LIMIT = 50;

function fetchBoards({ http, guest }: Account): Promise<Leaderboards> {
  const read = (token?: string) =>
    request(http, 'GET /leaderboard', { query: { limit: `${ROW_LIMIT}` } }, token);
  // The boards are public, so a token that the server has forgotten or banned must not hide them.
  return read(guest?.token).catch((error) =>
    isRefusal(error, 401) || isRefusal(error, 403) ? read() : Promise.reject(error),
  );
}

/** `<dukes-leaderboard>`: the boards, one at a time, and buttons for the solo games that they rank. */
export class Leaderboard extends AccountElement {
  static override styles = [AccountElement.styles, styles];

  @state() private selected?: string;
  @state() private rowsByBoard?: Leaderboards;
  /** How much the outbox had delivered when the boards were fetched. Any more fetches them again. */
  #delivered = 0;

  constructor() {
    super();
    new StreamController(this, () => this.account.outbox.changes$);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.selected = this.online.scores.latestBoard ?? this.selected;
    this.#fetch();
  }

  protected override willUpdate(): void {
    if (this.#delivered !== this.account.outbox.receipts.size && !this.busy) this.#fetch();
  }

  #fetch(): void {
    this.#delivered = this.account.outbox.receipts.size;
    this.load(async () => {
      await this.account.naming.sendIntended();
      this.rowsByBoard = await fetchBoards(this.account);
    });
  }

  protected override render(): TemplateResult | typeof nothing {
    const { t } = this;
    const boards = sortBoards(this.online.boards);
    const board = boards.find(({ name }) => name === this.selected) ?? boards.at(0);
    if (!board) return nothing;
    const { name } = board;
    const rows = this.rowsByBoard && (this.rowsByBoard[name] ?? []);
    return html`<div class="row boards">${boards.map((each) => this.#boardButton(each, each === board))}</div>
      <p><b>${t(`ranks.${name}`)}.</b> <small>${t(`ranks.${name}-about`)}</small></p>
      <div class="standings" tabindex="0" role="group" aria-label=${t(`ranks.${name}`)}>
        <dukes-outbox kind="score"></dukes-outbox>
        ${this.statusLine()}
        ${this.error ? this.button('notice.retry', () => this.#fetch()) : nothing}
        ${rows?.length ? html`<ol>${rows.map((row) => this.#row(board, row))}</ol>` : nothing}
        ${rows?.length === 0 ? html`<p class="no-rows">${icon(board.icon)}${t('ranks.empty')}</p>` : nothing}
        <small class="proof">${t('ranks.proof')}</small>
      </div>
      ${this.#playButtons(board)}`;
  }

  #boardButton(board: ListedBoard, pressed: boolean): TemplateResult {
    const label = this.t(`ranks.${board.name}`);
    return html`<button aria-pressed=${pressed} aria-label=${label} title=${label} @click=${() => (this.selected = board.name)}>
      ${icon(board.icon)}<span>${label}</span>
    </button>`;
  }

  #row(board: ListedBoard, { rank, name, score, you }: LeaderboardRow): TemplateResult {
    const { t, tag } = this;
    return html`<li class="row ${you ? 'you' : ''}">
      <span class="rank" data-rank=${rank}>${tag.number(rank)}</span>
      <bdi>${name}</bdi>${you ? html`<em>${t('ranks.you')}</em>` : nothing}
      <b>${t(`ranks.${board.name}-score`, { count: score })}</b>
    </li>`;
  }

  /** Only for games that the site lets the player choose. */
  #playButtons(shown: ListedBoard): TemplateResult | typeof nothing {
    const { services, shell } = this;
    const { settings } = this.tag;
    const offered = this.online.boards.filter(({ solo }) => solo && settings.modes.includes(solo.mode));
    if (!offered.length || settings.get('locked') || settings.get('spectate')) return nothing;
    const button = (board: ListedBoard): TemplateResult =>
      this.button(
        `ranks.${board.name}-play`,
        () => shell.start(() => board.solo!.play(services)),
        board === shown ? 'primary' : '',
      );
    return html`<div class="row wide">${offered.map(button)}</div>`;
  }
}
