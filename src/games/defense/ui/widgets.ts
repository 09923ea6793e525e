import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { icon } from '../../../ui/icon.ts';
import type { Cost } from '../rules/view.ts';
import type { BattleView } from './battle-view.ts';
import { ICONS } from './icons.ts';
import { portrait, type PortraitKind } from './portraits.ts';

const RESOURCES = ['gold', 'food'] as const;

/** An icon and a value. The `name` is for tooltips and screen readers. */
export const figure = (iconName: keyof typeof ICONS, value: unknown, name = ''): TemplateResult =>
  html`<span class="figure ${iconName}" title=${name || nothing}>${icon(ICONS[iconName])}<span class="spoken">${name}</span>${value}</span>`;

/** A portrait is many paths, so it is rendered only when its kind changes. */
export const cachedPortrait = (kind: PortraitKind): unknown => guard([kind], () => portrait(kind));

export const meter = (share: number): TemplateResult =>
  html`<i class="meter" .style=${`--share:${share}`}></i>`;

/** A refund is a negative cost, and is shown as a gain. */
export function price({ tag }: BattleView, cost: Cost): TemplateResult {
  const amount = (value: number): string => (value < 0 ? '+' : '') + tag.number(Math.abs(value));
  const figures = RESOURCES.map((resource) =>
    cost[resource] ? figure(resource, amount(cost[resource])) : nothing,
  );
  return html`<span class="price">${figures}</span>`;
}

export const costWords = ({ t }: BattleView, cost: Cost): string[] =>
  RESOURCES.filter((resource) => cost[resource]).map((resource) =>
    t(resource, { count: Math.abs(cost[resource]) }),
  );

/** A button's content: words for screen readers, and icons and figures for the eye. */
export const labelled = (words: string, face: unknown): TemplateResult =>
  html`<span class="spoken">${words}</span><span class="face" aria-hidden="true">${face}</span>`;
