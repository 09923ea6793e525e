import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../../../ui/icon.ts';
import type { BattleView } from '../battle-view.ts';
import type { Player } from './players.ts';

const TICK = 'M40 280l64-64 88 88L408 72l64 64-280 296z';

/** A player's colour and name, and a tick once they have called the wave. */
export function nameplate({ tag }: BattleView, { snapshot, name, color }: Player): TemplateResult {
  const ready = tag.t('rivals.ready');
  return html`<span class="nameplate" .style=${`--seat-color:${color}`}>
    <bdi>${name}</bdi>
    ${snapshot.ready ? html`<span class="tick" title=${ready}>${icon(TICK)}<span class="spoken">${ready}</span></span>` : nothing}
  </span>`;
}
