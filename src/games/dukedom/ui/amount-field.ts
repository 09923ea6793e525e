import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from '../../../ui/icon.ts';
import type { Preview } from '../rules/plan.ts';
import type { Field, Stock } from '../rules/types.ts';
import { ICONS } from './icons.ts';
import type { PanelContext } from './panel-context.ts';
import type { Planner } from './planner.ts';
import { favourGained, favourShares } from './promises.ts';
import { shortcutFor } from './shortcut.ts';

/** What each amount is counted in. */
const UNITS: Record<Field, Stock> = {
  food: 'grain',
  plant: 'land',
  buy: 'land',
  sell: 'land',
  gift: 'grain',
  service: 'peasants',
  wager: 'grain',
};

const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

function explanation({ t, snapshot }: PanelContext, preview: Preview, field: Field): string {
  const amount = preview.amounts[field];
  if (field === 'gift' || field === 'service') {
    if (amount) return t('steward.gift.note', { favour: favourShares(snapshot, preview)[field] });
    if (!favourGained(snapshot, 1)) return t('steward.gift.full');
    return t(field === 'gift' ? 'steward.gift.aim' : 'steward.service.note');
  }
  return t(`steward.${field}.note`, {
    each: Math.floor(amount / (snapshot.peasants || 1)),
    price: field === 'buy' ? snapshot.buyPrice : preview.offer,
    seed: amount * snapshot.numbers.seed,
  });
}

/** One amount of the plan: a slider, a number field and a shortcut, under a line that says what it does. */
export function amountField(
  context: PanelContext,
  planner: Planner,
  preview: Preview,
  field: Field,
): TemplateResult {
  const { t, number, snapshot, locale } = context;
  const { min, max } = preview.ranges[field];
  const amount = preview.amounts[field];
  const refused = preview.faults.includes(field);
  const label = t(`steward.${field}`);
  const shortcut = shortcutFor(field, snapshot, preview);
  const descriptionId = `amount-${field}`;
  return html`<div class="amount" role="group" aria-label=${label}>
    <div class="row">
      ${icon(ICONS[UNITS[field]])}<b>${label}</b>
      <small id=${descriptionId} class="row">
        <span class="fault" role="status">${refused ? t('steward.range', { min, max }) : ''}</span>
        <span ?hidden=${refused}>${explanation(context, preview, field)}</span>
        <span ?hidden=${refused}>${number(min)}–${number(max)}</span>
      </small>
    </div>
    <input
      type="range"
      aria-label=${label}
      aria-describedby=${descriptionId}
      max=${max}
      .value=${live(String(amount))}
      @input=${(event: Event) => planner.setAmount(field, inputOf(event).valueAsNumber)}
    />
    <input
      name=${field}
      inputmode="numeric"
      autocomplete="off"
      aria-label=${label}
      aria-describedby=${descriptionId}
      aria-invalid=${refused}
      .value=${live(planner.draft.entries[field]?.text ?? number(amount))}
      @input=${(event: Event) => planner.setText(field, inputOf(event).value, locale)}
      @select=${() => planner.acceptText(field)}
      @focus=${(event: Event) => inputOf(event).select()}
    />
    <button
      aria-disabled=${!refused && !amount && !Math.min(shortcut.amount, max)}
      @click=${() => planner.setAmount(field, shortcut.amount)}
    >${t(`steward.quick.${shortcut.name}`)}</button>
  </div>`;
}
