import { html, type TemplateResult } from 'lit';
import type { TagContext } from '../../../runtime/tag-context.ts';
import { icon } from '../../../ui/icon.ts';
import type { DukedomCommand, DukedomSnapshot, Enemy } from '../rules/types.ts';
import { SIGNS } from './signs.ts';

/** What the scene lends to each of its panels. */
export interface View extends Pick<TagContext, 't' | 'number'> {
  now: DukedomSnapshot;
  playable: boolean;
  order(command: DukedomCommand): void;
}

export const signed = ({ number }: View, amount: number): string =>
  (amount < 0 ? '−' : '+') + number(Math.abs(amount));

export const enemyName = ({ t, now }: View, enemy: Enemy | null): string =>
  enemy === 'king' ? t('steward.king') : (now.rivals[enemy ?? -1]?.name ?? '');

/** An icon and a number, which a screen reader and a pointer find named. */
export function figure({ t }: View, name: keyof typeof SIGNS, text: string, style = ''): TemplateResult {
  const label = t(`steward.${name}`);
  return html`<span class="figure ${style}" title=${label}>${icon(SIGNS[name])}<span class="spoken">${label} </span><b>${text}</b></span> `;
}
