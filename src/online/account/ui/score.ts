import trophy from 'game-icon:laurels-trophy';
import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../../ui/icon.ts';
import type { Score } from '../score.ts';
import { AccountPiece } from './account-piece.ts';

/** What became of a ranked game: its rank, the reason that it has none, or the offer to send it. */
export class ScoreLine extends AccountPiece {
  score!: Score;

  protected override render(): TemplateResult {
    const { t, score } = this;
    const { answer, fault, sending, board } = score;
    const send = () => this.errand(() => score.send());
    const text = answer
      ? html`<b>${t('ranks.placed', { rank: answer.rank, board: t(`ranks.${board}`) })}</b>
          <small>${t('ranks.result', { score: t(`ranks.${board}-score`, { count: answer.score }), best: answer.best })}</small>`
      : sending
        ? t('ranks.checking')
        : fault
          ? t('ranks.refused', { cause: this.tag.explain(fault) })
          : t(this.account.guest ? 'ranks.offer' : 'ranks.offer-guest');
    return html`${icon(trophy)}
      <p role="status" class=${fault && !sending ? 'fault' : ''}>${text}</p>
      ${score.open && !sending ? this.button(fault ? 'notice.retry' : 'ranks.send', send) : nothing}`;
  }
}
