import { html, type TemplateResult } from 'lit';
import type { TagContext } from '../../runtime/tag-context.ts';
import { define } from '../../ui/define.ts';
import type { Accounts } from '../account/accounts.ts';
import type { Scores } from '../account/scores.ts';

/** Downloads and defines `<dukes-account>`, `<dukes-leaderboard>` and their like, with their strings. */
export async function loadAccountElements(tag: TagContext): Promise<void> {
  const [{ ACCOUNT_ELEMENTS }] = await Promise.all([
    tag.download(() => import('./account-elements.ts')),
    tag.language.load(['account', 'dialogs']),
  ]);
  define(ACCOUNT_ELEMENTS);
}

/** What a tag with `server` adds to the dialog of saved games and to the last screen. */
export class DialogExtensions {
  readonly #tag: TagContext;
  readonly #accounts: Accounts;
  readonly #scores: Scores;

  constructor(tag: TagContext, accounts: Accounts, scores: Scores) {
    this.#tag = tag;
    this.#accounts = accounts;
    this.#scores = scores;
  }

  /** False while `server` is missing or not valid. */
  get available(): boolean {
    return !!this.#accounts.current;
  }

  async serverSaves(): Promise<TemplateResult> {
    await loadAccountElements(this.#tag);
    return html`<dukes-server-saves .mode=${this.#tag.settings.get('mode')}></dukes-server-saves>`;
  }

  /** The finished game's place on a leaderboard, if it may have one. */
  async ranking(): Promise<TemplateResult | undefined> {
    const score = this.available && this.#scores.ofGameOnShow();
    if (!score) return undefined;
    await loadAccountElements(this.#tag);
    return html`<dukes-score .score=${score}></dukes-score>`;
  }
}
