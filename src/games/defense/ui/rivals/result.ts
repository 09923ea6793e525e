import { html, type TemplateResult } from 'lit';
import { GameElement } from '../../../../ui/game-element.ts';
import type { Defense } from '../../rules/types.ts';
import { playersOf } from './company.ts';

/** `<dukes-rivals-result>`: how a duel or an alliance ended, for the last screen. */
export class Result extends GameElement<Defense> {
  protected override render(): TemplateResult {
    const { t, tag, store } = this;
    const { sent, winner, wave, score, ending } = this.snapshot;
    const players = playersOf({ store, tag });
    const roll = players.map(({ name, color, view }) => {
      const castle = sent ? ` ${view.castle.hp}/${view.castle.maxHp}` : '';
      return html`<li><span class="nameplate" .style=${`--livery:${color}`}><bdi>${name}</bdi></span>${castle}</li>`;
    });
    let story = `${t('rivals.together', { count: wave - 1 })} ${t(`tale.${ending}`, { wave })} ${t('tale.score', { score })}`;
    if (sent && winner === null) story = t('rivals.draw', { wave });
    else if (sent) {
      const [victor, fallen] = [players[winner!], players[1 - winner!]];
      story = victor.own
        ? t('rivals.won', { name: fallen.name, wave })
        : t('rivals.winner', { name: victor.name, wave });
    }
    return html`<p>${story}</p><ul class="row">${roll}</ul>`;
  }
}
