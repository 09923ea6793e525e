import { BehaviorSubject } from 'rxjs';
import type { State } from '../../../runtime/state.ts';
import type { Store } from '../../../runtime/store.ts';
import { readNumber } from '../../../ui/read-number.ts';
import type { Preview } from '../rules/plan.ts';
import type { Dukedom, Enemy, Field } from '../rules/types.ts';
import { previewDraft, readDraft, USUAL_DRAFT, type Draft, type Entry } from './draft.ts';
import { newYears } from './new-years.ts';
import { openingDraft } from './opening.ts';
import { warningsOf, type Warning } from './warnings.ts';
import { keepNote, readNote } from './year-notes.ts';

/**
 * Owns the draft of the year's plan, which the scene edits and the guide comments on. Each year starts afresh, and
 * until then the draft is stored with the game.
 */
export class Planner {
  readonly #store: Store<Dukedom>;
  readonly #draft$ = new BehaviorSubject(USUAL_DRAFT);
  readonly draft$: State<Draft> = this.#draft$;
  #opening = USUAL_DRAFT;

  constructor(store: Store<Dukedom>) {
    this.#store = store;
    this.#openYear();
    newYears(store).subscribe(() => this.#openYear());
  }

  get draft(): Draft {
    return this.#draft$.value;
  }

  get preview(): Preview {
    return previewDraft(this.#store.snapshot$.value, this.draft);
  }

  get warnings(): Warning[] {
    return warningsOf(this.#store.snapshot$.value, this.preview, this.draft.attack);
  }

  /** Whether the usual plan would be ruinous this year, so that the year opened with another. */
  get amended(): boolean {
    return this.#opening !== USUAL_DRAFT;
  }

  /** Whether the draft is still the plan that the year opened with. */
  get untouched(): boolean {
    return this.draft === this.#opening;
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
    this.#change({ attack: this.draft.attack === enemy ? null : enemy });
  }

  /** Gives the plan as an order. */
  submit(): void {
    void this.#store.dispatch({ type: 'plan', ...this.preview.amounts, attack: this.draft.attack });
  }

  #setEntry(field: Field, entry: Entry): void {
    this.#change({ entries: { ...this.draft.entries, [field]: entry } });
  }

  #change(changes: Partial<Draft>): void {
    this.#draft$.next({ ...this.draft, ...changes });
    keepNote(this.#store, 'plan', this.draft);
  }

  #openYear(): void {
    const snapshot = this.#store.snapshot$.value;
    const stored = readNote(this.#store, 'plan');
    this.#opening = this.#store.playable && snapshot.phase === 'plan' ? openingDraft(snapshot) : USUAL_DRAFT;
    this.#draft$.next(stored ? readDraft(snapshot, stored) : this.#opening);
  }
}
