import { html, type TemplateResult } from 'lit';
import type { TagContext } from '../../../runtime/tag-context.ts';
import type { QuestCommand, QuestSnapshot } from '../rules/types.ts';

/** What the scene lends to each of its panels. */
export interface View extends Pick<TagContext, 't'> {
  now: QuestSnapshot;
  playable: boolean;
  order(command: QuestCommand): void;
}

/** What the number keys order now, from 1 up. */
export function keyedOrders({ phase, heroes, actions }: QuestSnapshot): QuestCommand[] {
  if (phase === 'choosing') return heroes.map(({ kind }) => ({ type: 'choose', hero: kind }));
  if (phase === 'combat') return actions.map(({ action }) => ({ type: 'act', action }));
  return [{ type: 'fight' }, { type: 'move' }, { type: 'castle' }];
}

/** The twin of a number key. A barred one still answers, so that the rules can say why not. */
export function keyedButton(
  view: View,
  index: number,
  content: TemplateResult,
  style = '',
  barred = false,
): TemplateResult {
  return html`<button class=${style} aria-keyshortcuts=${index + 1} aria-disabled=${barred} ?disabled=${!view.playable} @click=${() => view.order(keyedOrders(view.now)[index]!)}><kbd aria-hidden="true">${index + 1}</kbd>${content}</button>`;
}

export const spoken = (text: string): TemplateResult => html`<span class="spoken">${text} </span>`;

export const bar = (value: number, most: number, text = `${value}/${most}`): TemplateResult =>
  html`<span class="bar" .style=${`--share:${value / most}`}></span><b>${text} </b>`;
