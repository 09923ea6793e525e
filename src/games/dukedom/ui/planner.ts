import { BehaviorSubject } from 'rxjs';
import type { State } from '../../../runtime/state.ts';
import type { Store } from '../../../runtime/store.ts';
import { readNumber } from '../../../ui/read-number.ts';
import type { Preview } from '../rules/plan.ts';
import type { Dukedom, Enemy, Field } from '../rules/types.ts';
import { NEW_DRAFT, previewDraft, type Draft, type Entry } from './draft.ts';
import { newYears } from './new-years.ts';

/** Owns the draft of the year's plan, which the scene edits and the guide comments on. Each year starts afresh. */
export class Planner {
  readonly #store: Store<Dukedom>;
  readonly #draft$ = new BehaviorSubject(NEW_DRAFT);
  readonly draft$: State<Draft> = this.#draft$;

  constructor(store: Store<Dukedom>) {
    this.#store = store;
    newYears(store).subscribe(() => this.#draft$.next(NEW_DRAFT));
  }

  get draft(): Draft {
    return this.#draft$.value;
  }

  get preview(): Preview {
    return previewDraft(this.#store.snapshot$.value, this.draft);
  }

  setAmount(field: Field, amount: number): void {
    this.#setEntry(field, { amount });
  }

  setText(field: Field, text: string, locale: string): void {
    const before = this.draft.entries[field];
    // The fallback does not follow each key, since 9 and 99 may only be the way to 99,999.
    const fallback = before?.text === undefined ? before?.amount : before.fallback;
    this.#setEntry(field, { amount: readNumber(text, locale), text, fallback });
  }

  /** Makes what a field holds the fallback for further typing, unless it is refused. */
  acceptText(field: Field): void {
    const entry = this.draft.entries[field];
    if (entry?.text === undefined || this.preview.faults.includes(field)) return;
    this.#setEntry(field, { ...entry, fallback: entry.amount });
  }

  toggleAttack(enemy: Enemy): void {
    this.#draft$.next({ ...this.draft, attack: this.draft.attack === enemy ? null : enemy });
  }

  /** Gives the plan as an order. */
  submit(): void {
    void this.#store.dispatch({ type: 'plan', ...this.preview.amounts, attack: this.draft.attack });
  }

  #setEntry(field: Field, entry: Entry): void {
    this.#draft$.next({ ...this.draft, entries: { ...this.draft.entries, [field]: entry } });
  }
}
