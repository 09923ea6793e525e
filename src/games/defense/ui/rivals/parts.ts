import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../../../ui/icon.ts';
import type { Hand } from '../hand.ts';
import { playersOf, type Player } from './company.ts';

const TICK = 'M40 280l64-64 88 88L408 72l64 64-280 296z';

/** A player's colour and name, and a tick once they have called the wave. */
export function nameplate({ tag }: Hand, { view, name, color }: Player): TemplateResult {
  const ready = tag.t('rivals.ready');
  return html`<span class="nameplate" .style=${`--livery:${color}`}>
    <bdi>${name}</bdi>
    ${view.ready ? html`<span class="tick" title=${ready}>${icon(TICK)}<span class="spoken">${ready}</span></span>` : nothing}
  </span>`;
}

/** Who has yet to call the wave, once this seat has. */
export function waiting(hand: Hand): TemplateResult | undefined {
  if (!hand.now.ready) return;
  const late = playersOf(hand).filter(({ view }) => !view.ready);
  const text = hand.tag.t('rivals.waiting', { name: late[0]?.name, count: late.length });
  return html`<button class="primary waiting" aria-disabled="true" title=${text}><span>${text}</span></button>`;
}
