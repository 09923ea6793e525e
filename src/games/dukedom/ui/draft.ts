import { readNumber } from '../../../ui/read-number.ts';
import { FIELDS } from '../rules/codes.ts';
import { previewPlan, type Preview } from '../rules/plan.ts';
import type { DukedomSnapshot, Enemy, Field, Plan } from '../rules/types.ts';

/** The year's plan while the player works on it. It opens with everyone fed and all planted. */
export class Draft {
  attack: Enemy | null = null;
  /** A number, from a slider or a shortcut, gives way when its range shrinks. Typed text is kept, or refused. */
  readonly wishes: Partial<Record<Field, number | string>> = { plant: Infinity };
  /** Typed text keeps the meaning that it had, even if the language changes. */
  readonly #read: Plan = {};
  /** What a field held before it was typed in. It stands in for refused text, so the rest of the plan stays. */
  readonly #good: Plan = {};

  /** Marks what a field holds as good. Not done at each key, since 9 and 99 are only the way to 99,999. */
  keep(field: Field): void {
    const wish = this.wishes[field];
    this.#good[field] = typeof wish === 'string' ? this.#read[field] : wish;
  }

  type(field: Field, text: string, language: string): void {
    if (typeof this.wishes[field] !== 'string') this.keep(field);
    this.wishes[field] = text;
    this.#read[field] = readNumber(text, language);
  }

  preview(now: DukedomSnapshot): Preview {
    const plan: Plan = { food: previewPlan(now, {}).need, attack: this.attack };
    const faults: Field[] = [];
    // A field's range depends only on those before it.
    for (const field of FIELDS) {
      let wish = this.wishes[field];
      if (typeof wish === 'string') {
        wish = this.#read[field];
        if (previewPlan(now, { ...plan, [field]: wish }).faults.includes(field)) {
          faults.push(field);
          wish = this.#good[field];
        }
      }
      plan[field] = wish ?? plan[field];
    }
    return { ...previewPlan(now, plan), faults };
  }
}

/** The button beside a field: the end of its string's key, and the amount that it sets. */
export function shortcut(field: Field, now: DukedomSnapshot, preview: Preview): [name: string, wish: number] {
  const { amounts, need, left, ranges } = preview;
  const { acresEach, feast, seed } = now.numbers;
  const idle = now.land - now.peasants * acresEach;
  if (field === 'food') {
    const fed = amounts.food === need && !preview.faults.includes(field);
    return fed ? ['feast', now.peasants * feast] : ['feed', need];
  }
  if (field === 'plant') return ['plant', Infinity];
  if (amounts[field] || preview.faults.includes(field)) return ['none', 0];
  if (field === 'sell') return ['idle', Math.max(0, idle)];
  // Only what the granary can spare, seed included.
  const spare = Math.floor(left.grain / (now.buyPrice + seed));
  if (field === 'buy') return idle < 0 ? ['enough', Math.min(-idle, spare)] : ['spare', spare];
  return ['most', field === 'gift' ? Math.min(ranges.gift.max, left.grain) : ranges[field].max];
}
