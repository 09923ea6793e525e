import { html, type TemplateResult } from 'lit';
import { icon } from '../../../ui/icon.ts';
import type { Enemy } from '../rules/types.ts';
import { ICONS } from './icons.ts';
import type { PanelContext } from './panel-context.ts';

export const signed = ({ number }: PanelContext, amount: number): string =>
  (amount < 0 ? '−' : '+') + number(Math.abs(amount));

export function enemyName({ t, snapshot }: PanelContext, enemy: Enemy | null): string {
  if (enemy === null) return '';
  return enemy === 'king' ? t('steward.king') : (snapshot.rivals[enemy]?.name ?? '');
}

/** An icon and a number, with their name in a tooltip and for screen readers. */
export function figure(
  { t }: PanelContext,
  name: keyof typeof ICONS,
  text: string,
  className = '',
): TemplateResult {
  const label = t(`steward.${name}`);
  return html`<span class="figure ${className}" title=${label}>${icon(ICONS[name])}<span class="spoken">${label} </span><b>${text}</b></span> `;
}
