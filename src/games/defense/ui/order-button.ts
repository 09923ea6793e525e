import { html, nothing, type TemplateResult } from 'lit';
import { quote, type Quote } from '../rules/preview.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import type { Controls, OrderPress } from './controls.ts';
import { orderName, sameButton } from './orders.ts';
import { costWords, labelled, price } from './widgets.ts';

export interface OrderButton extends Omit<OrderPress, 'refusal'> {
  name: string;
  face: unknown;
  key?: string;
  className?: string;
  /** In place of the order's own quote. */
  quote?(snapshot: DefenseSnapshot): Quote;
}

function quoteOf(button: OrderButton, snapshot: DefenseSnapshot): Quote {
  const { cost, refusal } = button.quote?.(snapshot) ?? quote(snapshot, button.order);
  // A tool's cell is only a placeholder until the player picks one.
  return { cost, refusal: 'x' in button.order && refusal === 'taken' ? null : refusal };
}

/** A button for an order or a tool. While it is dimmed, a press still gives the reason. */
export function orderButton(controls: Controls, button: OrderButton): TemplateResult {
  const { order, name, topic } = button;
  const { tool, advice, armed } = controls.state;
  const { cost, refusal } = quoteOf(button, controls.snapshot);
  const hover = (): void => controls.hoverOrder(order, topic);
  const leave = (): void => controls.leaveOrder(order);
  // It is quoted again, since in battle the button may be a few turns old.
  const press = (): void =>
    controls.pressOrder({ ...button, refusal: quoteOf(button, controls.snapshot).refusal });
  const isArmed = sameButton(order, armed) && !refusal;
  // An order with a topic asks in its caption.
  const question = isArmed && !topic && controls.t(order.type === 'sell' ? 'sure' : 'again');
  const face = question ? html`<b>${question}</b>` : button.face;
  const words = [name, ...costWords(controls, cost), refusal && controls.tag.t(`refused.${refusal}`)];
  return html`<button
    class="${button.className} ${sameButton(order, advice) ? 'advised' : ''} ${isArmed ? 'armed' : ''}"
    data-meaning=${isArmed ? 'confirm' : nothing}
    data-order=${orderName(order)}
    title=${topic ? nothing : name}
    aria-keyshortcuts=${button.key ?? nothing}
    aria-disabled=${Boolean(refusal)}
    aria-pressed=${'x' in order ? sameButton(order, tool) : nothing}
    @click=${press}
    @pointerenter=${hover}
    @focus=${hover}
    @pointerleave=${leave}
    @blur=${leave}
  >${labelled(words.filter(Boolean).join(', '), [face, price(controls, cost)])}</button>`;
}
