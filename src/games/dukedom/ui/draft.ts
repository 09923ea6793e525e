import { FIELDS } from '../rules/codes.ts';
import { previewPlan, type Preview } from '../rules/plan.ts';
import type { DukedomSnapshot, Enemy, Field, Plan } from '../rules/types.ts';

export interface Entry {
  /** Out of range, a slider's or a shortcut's amount is clamped, but a typed one is refused. */
  amount: number;
  /** What was typed, if anything. It is read once, so it keeps its meaning if the language changes. */
  text?: string;
  /** What the field held before the typing. It stands in for refused text, so the rest of the plan stays. */
  fallback?: number;
}

/** The year's plan while the player works on it. */
export interface Draft {
  entries: Readonly<Partial<Record<Field, Entry>>>;
  attack: Enemy | null;
}

/** A year opens with all planted. Until food has an entry, everyone is fed. */
export const NEW_DRAFT: Draft = { entries: { plant: { amount: Infinity } }, attack: null };

/** What the draft would do. Its `faults` are the fields whose typed text is refused. */
export function previewDraft(snapshot: DukedomSnapshot, { entries, attack }: Draft): Preview {
  const plan: Plan = { food: previewPlan(snapshot, {}).need, attack };
  const faults: Field[] = [];
  // A field's range depends only on the fields before it.
  for (const field of FIELDS) {
    const entry = entries[field];
    if (!entry) continue;
    const refused =
      entry.text !== undefined &&
      previewPlan(snapshot, { ...plan, [field]: entry.amount }).faults.includes(field);
    if (refused) faults.push(field);
    plan[field] = refused ? (entry.fallback ?? plan[field]) : entry.amount;
  }
  return { ...previewPlan(snapshot, plan), faults };
}
