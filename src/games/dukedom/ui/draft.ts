import { isRecord } from '../../../engine/guards.ts';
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

/** As much as there is room for. Unlike `Infinity`, it can be stored as JSON. */
export const ALL = Number.MAX_SAFE_INTEGER;

/** All is planted. Until food has an entry, everyone is fed. */
export const USUAL_DRAFT: Draft = { entries: { plant: { amount: ALL } }, attack: null };

/** A draft from storage, less whatever in it is damaged. */
export function readDraft(snapshot: DukedomSnapshot, stored: Record<string, unknown>): Draft {
  const entries = { ...USUAL_DRAFT.entries };
  for (const field of FIELDS) {
    const entry = isRecord(stored.entries) && stored.entries[field];
    if (!isRecord(entry)) continue;
    const { amount, text, fallback } = entry;
    if (typeof text === 'string')
      entries[field] = {
        // JSON turns the NaN of unreadable text into null.
        amount: typeof amount === 'number' ? amount : NaN,
        text,
        fallback: typeof fallback === 'number' ? fallback : undefined,
      };
    else if (typeof amount === 'number') entries[field] = { amount };
  }
  const attack = (stored.attack ?? null) as Enemy | null;
  return { entries, attack: previewPlan(snapshot, { attack }).faults.includes('attack') ? null : attack };
}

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
