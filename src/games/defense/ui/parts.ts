import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { icon } from '../../../ui/icon.ts';
import type { DefenseCommand } from '../rules/commands.ts';
import { quote, type Quote } from '../rules/preview.ts';
import type { Cost } from '../rules/view.ts';
import { orderName, type Hand, type Topic } from './hand.ts';
import { portrait } from './portraits.ts';
import { SIGNS } from './signs.ts';

const COINS = ['gold', 'food'] as const;

/** A sign and a figure. The `name` is for tooltips and screen readers. */
export const figure = (sign: keyof typeof SIGNS, value: unknown, name = ''): TemplateResult =>
  html`<span class="figure ${sign}" title=${name || nothing}>${icon(SIGNS[sign])}<span class="spoken">${name}</span>${value}</span>`;

/** A portrait is many paths, so it is drawn only when its kind changes. */
export const likeness = (kind: Parameters<typeof portrait>[0]): unknown =>
  guard([kind], () => portrait(kind));

export const meter = (share: number): TemplateResult =>
  html`<i class="meter" .style=${`--share:${share}`}></i>`;

/** A refund is a negative cost, and is shown as a gain. */
export const price = ({ tag }: Hand, cost: Cost): TemplateResult =>
  html`<span class="price">${COINS.map((coin) =>
    cost[coin] ? figure(coin, (cost[coin] < 0 ? '+' : '') + tag.number(Math.abs(cost[coin]))) : nothing,
  )}</span>`;

export const costWords = ({ t }: Hand, cost: Cost): string[] =>
  COINS.filter((coin) => cost[coin]).map((coin) => t(coin, { count: Math.abs(cost[coin]) }));

/** A button's content: words for screen readers, and signs and figures for the eye. */
export const labelled = (words: string, face: unknown): TemplateResult =>
  html`<span class="spoken">${words}</span><span class="face" aria-hidden="true">${face}</span>`;

export interface Offer {
  order: DefenseCommand;
  name: string;
  face: unknown;
  key?: string;
  topic?: Topic['kind'];
  style?: string;
  /** A finger's first tap only shows the card. */
  wary?: boolean;
  /** In place of the order's own quote. */
  quoted?: Quote;
}

/** Gives an order, or takes it in hand if it needs a cell. Dimmed, it still answers with its reason. */
export function orderButton(hand: Hand, offer: Offer): TemplateResult {
  const { order, name, topic: kind } = offer;
  const { cost, refusal: fault } = offer.quoted ?? quote(hand.now, order);
  // The cell of such an order is only a stand-in until the player picks one.
  const refusal = 'x' in order && fault === 'taken' ? null : fault;
  const id = orderName(order);
  const is = (other?: DefenseCommand | null): boolean => !!other && orderName(other) === id;
  const held = is(hand.tool);
  const consider = (): void => hand.set({ considered: order, topic: kind && { kind } });
  const leave = (): void => {
    if (is(hand.considered)) hand.set({ considered: undefined, topic: undefined });
  };
  const press = (): void => {
    const at = `[data-order=${id}]`;
    const asks = offer.wary && hand.touch && !refusal && hand.pressed !== id;
    hand.set({ considered: undefined, pressed: id, topic: kind && { kind, passing: !asks, asks } });
    if (asks) return;
    if (held) hand.hold();
    else if (refusal) hand.refuse(refusal, at);
    else if ('x' in order) hand.hold(order);
    else if (hand.give(order, at) && order.type !== 'undo') hand.tool = undefined;
  };
  const words = [name, ...costWords(hand, cost), refusal && hand.tag.t(`refused.${refusal}`)];
  return html`<button
    class="${offer.style} ${is(hand.advice) ? 'advised' : ''}"
    data-order=${id}
    title=${kind ? nothing : name}
    aria-keyshortcuts=${offer.key ?? nothing}
    aria-disabled=${!!refusal}
    aria-pressed=${'x' in order ? held : nothing}
    @click=${press}
    @pointerenter=${consider}
    @focus=${consider}
    @pointerleave=${leave}
    @blur=${leave}
  >${labelled(words.filter(Boolean).join(', '), [offer.face, price(hand, cost)])}</button>`;
}
