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

  type(field: Field, text: string, language: string): void {
    this.wishes[field] = text;
    this.#read[field] = readNumber(text, language);
  }

  preview(now: DukedomSnapshot): Preview {
    const plan: Plan = { food: previewPlan(now, {}).need, attack: this.attack };
    const typed = (field: string): boolean => typeof this.wishes[field as Field] === 'string';
    for (const field of FIELDS) {
      const wish = this.wishes[field];
      if (wish !== undefined) plan[field] = typeof wish === 'string' ? this.#read[field] : wish;
    }
    const preview = previewPlan(now, plan);
    return { ...preview, faults: preview.faults.filter(typed) };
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
