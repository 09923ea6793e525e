import { html, type TemplateResult } from 'lit';
import { RAIDERS, type RaiderKind } from '../../rules/kinds.ts';
import type { DefenseSnapshot } from '../../rules/view.ts';
import type { Controls } from '../controls.ts';
import { orderButton } from '../order-button.ts';
import { cachedPortrait } from '../widgets.ts';

/** Each press sends a group, so that this many presses reach a wave's limit for the kind. */
const PRESSES_TO_LIMIT = 6;

export const raidersSent = ({ sent }: DefenseSnapshot): number =>
  Object.values(sent ?? {}).reduce((sum, count) => sum + count, 0);

function raiderButton(controls: Controls, kind: RaiderKind, index: number): TemplateResult {
  const { snapshot, tag } = controls;
  const { income, from, most } = snapshot.numbers.raiders[kind];
  const sent = snapshot.sent?.[kind] ?? 0;
  const groupSize = Math.ceil(most / PRESSES_TO_LIMIT);
  // At the limit, the dimmed button shows a whole group and not ×0.
  const count = sent < most ? Math.min(groupSize, most - sent) : groupSize;
  const gain = count * income;
  const early = snapshot.wave + 1 < from;
  const words = early ? tag.t('rivals.from', { wave: from }) : tag.t('rivals.gain', { gain });
  return orderButton(controls, {
    order: { type: 'send', kind, count },
    name: `${tag.t('rivals.send', { count, name: controls.t(`name.${kind}`) })}, ${words}`,
    topic: kind,
    key: `${index + 1}`,
    face: html`${cachedPortrait(kind)}<b class="badge">×${count}</b>
      <span class=${early ? 'raid-income' : 'raid-income gain'}>${early ? tag.t('rivals.wave', { wave: from }) : tag.t('rivals.yield', { gain })}</span>
      <i class="quota" .style=${`--share:${sent / most}`}></i>`,
  });
}

/** The attackers that can be sent, each with its price and what it adds to the sender's income. */
export function raidShelf(controls: Controls): TemplateResult {
  const { snapshot, tag } = controls;
  const begun = controls.state.topic || snapshot.phase === 'battle' || raidersSent(snapshot) > 0;
  return html`<div class="shelf open raid" role="group" aria-label=${tag.t('rivals.attack')}>
      <small aria-hidden="true">${tag.t('rivals.attack')}</small>
      ${RAIDERS.map((kind, index) => raiderButton(controls, kind, index))}
    </div>
    <p class="raid-terms ${begun ? 'read' : ''}">${tag.t('rivals.terms', { wave: snapshot.wave + 1 })}</p>`;
}
