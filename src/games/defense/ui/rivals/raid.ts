import { html, type TemplateResult } from 'lit';
import { RAIDERS, type RaiderKind } from '../../rules/kinds.ts';
import type { Raid } from '../../rules/types.ts';
import type { Hand } from '../hand.ts';
import { likeness, orderButton } from '../parts.ts';

/** A press sends a band, and this many of them make the most that one wave takes of a kind. */
const BANDS = 6;

export const headcount = (raid: Raid): number => Object.values(raid).reduce((sum, count) => sum + count, 0);

function band(hand: Hand, kind: RaiderKind, index: number): TemplateResult {
  const { now, tag } = hand;
  const { income, from, most } = now.numbers.raiders[kind];
  const sent = now.sent![kind] ?? 0;
  const count = Math.min(Math.ceil(most / BANDS), most - sent || most);
  const gain = count * income;
  const early = now.wave + 1 < from;
  const words = early ? tag.t('rivals.from', { wave: from }) : tag.t('rivals.gain', { gain });
  return orderButton(hand, {
    order: { type: 'send', kind, count },
    name: `${tag.t('rivals.send', { count, name: hand.t(`name.${kind}`) })}, ${words}`,
    topic: kind,
    key: `${index + 1}`,
    face: html`${likeness(kind)}<b class="badge">×${count}</b>
      <span class=${early ? 'yield' : 'yield gain'}>${early ? tag.t('rivals.wave', { wave: from }) : tag.t('rivals.yield', { gain })}</span>
      <i class="quota" .style=${`--share:${sent / most}`}></i>`,
  });
}

/** The attackers that can be sent, each with its price and what it adds to the sender's income. */
export const raidShelf = (hand: Hand): TemplateResult =>
  html`<div class="shelf open raid" role="group" aria-label=${hand.tag.t('rivals.attack')}>
      <small aria-hidden="true">${hand.tag.t('rivals.attack')}</small>
      ${RAIDERS.map((kind, index) => band(hand, kind, index))}
    </div>
    <p class="raid-terms ${hand.topic || hand.now.phase === 'battle' || headcount(hand.now.sent!) ? 'read' : ''}">${hand.tag.t('rivals.terms', { wave: hand.now.wave + 1 })}</p>`;
