import { html, nothing, type TemplateResult } from 'lit';
import type { Cell } from '../rules/commands.ts';
import { quote } from '../rules/preview.ts';
import type { Battlefield } from './field/field.ts';
import { apart, type Hand } from './hand.ts';
import { cellName } from './marks.ts';
import { price } from './parts.ts';

/** What is pinned to cells: the keyboard's cursor, the place that is advised, and the price of a ghost. */
export function pins(hand: Hand, field: Battlefield | null): TemplateResult {
  const { draft } = hand;
  const at = (cell: Cell): string => {
    const { x = 0, y = 0, size = 0 } = field?.placeOf(cell) ?? {};
    return `--x:${x}px;--y:${y}px;--size:${size}px`;
  };
  const advised = hand.advice ?? hand.lesson;
  const spot = advised && hand.placeOf(advised);
  const quoted = draft?.type === 'build' && quote(hand.now, draft);
  return html`${spot && html`<i class="spot ${draft && !apart(draft, spot) ? 'found' : ''}" .style=${at(spot)}></i>`}
    <button
      class="cursor"
      data-piece
      aria-label=${cellName(hand)}
      .style=${at(hand.cell)}
      @click=${() => hand.pick(hand.cell)}
    ></button>
    ${
      quoted && !quoted.refusal
        ? html`<p class="quote ${hand.touch ? 'aside' : ''} ${field!.placeOf(draft).y < 80 ? 'low' : ''}" aria-hidden="true" .style=${at(draft)}>
            ${price(hand, quoted.cost)}${hand.touch ? hand.t('again') : nothing}
          </p>`
        : nothing
    }`;
}
