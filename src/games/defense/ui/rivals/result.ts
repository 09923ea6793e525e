import { html, type TemplateResult } from 'lit';
import { GameElement } from '../../../../ui/game-element.ts';
import type { Defense } from '../../rules/types.ts';
import { BattleView } from '../battle-view.ts';
import { playersOf, type Player } from './players.ts';

/** `<dukes-rivals-result>`: how a duel or an alliance ended, for the last screen. */
export class RivalsResult extends GameElement<Defense> {
  protected override render(): TemplateResult {
    const isDuel = Boolean(this.snapshot.sent);
    const players = playersOf(new BattleView(this.store, this.tag));
    const items = players.map(({ name, color, snapshot: { castle } }) => {
      const health = isDuel ? ` ${castle.hp}/${castle.maxHp}` : '';
      return html`<li><span class="nameplate" .style=${`--seat-color:${color}`}><bdi>${name}</bdi></span>${health}</li>`;
    });
    return html`<p>${isDuel ? this.#duelResult(players) : this.#allianceResult()}</p><ul class="row">${items}</ul>`;
  }

  #duelResult(players: Player[]): string {
    const { winner, wave, scenario } = this.snapshot;
    if (scenario?.expired) return this.t('tale.expired', { wave });
    if (winner === null) return this.t('rivals.draw', { wave });
    const loser = players[1 - winner];
    if (loser.snapshot.ending === 'resigned')
      return this.t(loser.own ? 'rivals.youResigned' : 'rivals.resigned', { name: loser.name });
    return players[winner].own
      ? this.t('rivals.won', { name: loser.name, wave })
      : this.t('rivals.winner', { name: players[winner].name, wave });
  }

  #allianceResult(): string {
    const { t } = this;
    const { wave, score, ending } = this.snapshot;
    return `${t('rivals.together', { count: wave - 1 })} ${t(`tale.${ending ?? 'expired'}`, { wave })} ${t('tale.score', { score })}`;
  }
}
