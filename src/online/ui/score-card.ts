import trophy from 'game-icon:laurels-trophy';
import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { icon } from '../../ui/icon.ts';
import { StreamController } from '../../ui/stream-controller.ts';
import { unrankedKey } from '../account/outbox-item.ts';
import { needsUpdate, type Score } from '../account/score.ts';
import { AccountElement } from './account-element.ts';

/** `<dukes-score>`: a ranked game's rank, the reason that it has none, or the offer to send it. */
export class ScoreCard extends AccountElement {
  /** Each score gets a new element. */
  @property({ attribute: false }) score!: Score;

  readonly #state = new StreamController(this, () => this.score.state$);

  protected override render(): TemplateResult {
    const { score } = this;
    const { error, sending } = this.#state.value;
    const send = (): unknown => this.perform(() => score.send());
    return html`${icon(trophy)}
      <p role="status" class=${error && !sending ? 'fault' : ''}>${this.#message()}</p>
      ${score.sendable && !sending ? this.button(error ? 'notice.retry' : 'ranks.send', send) : nothing}`;
  }

  #message(): TemplateResult | string {
    const { t, account } = this;
    const { board, name: nameInGame } = this.score.content;
    const { result, error, sending, item } = this.#state.value;
    if (result) {
      const score = t(`ranks.${board}-score`, { count: result.score });
      return html`<b>${t('ranks.placed', { rank: result.rank, board: t(`ranks.${board}`) })}</b>
        <small>${t('ranks.result', { score, best: result.best })} ${t('ranks.listed', { name: result.name })}</small>`;
    }
    if (sending) return t('ranks.checking');
    if (error) {
      const cause = this.tag.explain(error);
      const later = item?.state === 'waiting' && html`<small>${t('outbox.waiting')}</small>`;
      return html`${needsUpdate(error) ? cause : t(unrankedKey(item), { cause })}${later || nothing}`;
    }
    const name = account.naming.intended ?? nameInGame;
    return html`${t(account.guest ? 'ranks.offer' : 'ranks.offer-guest')}
    ${name ? html`<small>${t('ranks.listed', { name })}</small>` : nothing}`;
  }
}
