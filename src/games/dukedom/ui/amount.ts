import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from '../../../ui/icon.ts';
import type { Preview } from '../rules/plan.ts';
import type { Field } from '../rules/types.ts';
import { shortcut, type Draft } from './draft.ts';
import { SIGNS } from './signs.ts';
import type { View } from './view.ts';

/** What each amount is counted in. */
const UNITS = {
  food: 'grain',
  plant: 'land',
  buy: 'land',
  sell: 'land',
  gift: 'grain',
  service: 'peasants',
  wager: 'grain',
} as const;

/** One amount of the plan: a slider, a number field and a shortcut, under a line that says what it does. */
export function amount(view: View, draft: Draft, preview: Preview, field: Field): TemplateResult {
  const { t, number, now } = view;
  const { min, max } = preview.ranges[field];
  const value = preview.amounts[field];
  const wish = draft.wishes[field];
  const bad = preview.faults.includes(field);
  const label = t(`steward.${field}`);
  const [quick, quickWish] = shortcut(field, now, preview);
  const note = t(field === 'gift' && !preview.favour ? 'steward.gift.aim' : `steward.${field}.note`, {
    each: Math.floor(value / (now.peasants || 1)),
    price: field === 'buy' ? now.buyPrice : preview.offer,
    seed: value * now.numbers.seed,
    favour: preview.favour,
  });
  const slide = ({ target }: Event): unknown =>
    (draft.wishes[field] = (target as HTMLInputElement).valueAsNumber);
  const type = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    draft.type(field, input.value, input.closest<HTMLElement>('[lang]')!.lang);
  };
  const id = `amount-${field}`;
  return html`<div class="amount" role="group" aria-label=${label}>
    <div class="row">
      ${icon(SIGNS[UNITS[field]])}<b>${label}</b>
      <small id=${id} class="row">
        <span class="fault" role="status">${bad ? t('steward.range', { min, max }) : ''}</span>
        <span ?hidden=${bad}>${note}</span> <span ?hidden=${bad}>${number(min)}–${number(max)}</span>
      </small>
    </div>
    <input type="range" aria-label=${label} aria-describedby=${id} max=${max} .value=${live(String(value))} @input=${slide} />
    <input
      name=${field}
      inputmode="numeric"
      autocomplete="off"
      aria-label=${label}
      aria-describedby=${id}
      aria-invalid=${bad}
      .value=${live(typeof wish === 'string' ? wish : number(value))}
      @input=${type}
      @select=${() => bad || draft.keep(field)}
      @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
    />
    <button @click=${() => (draft.wishes[field] = quickWish)}>${t(`steward.quick.${quick}`)}</button>
  </div>`;
}
