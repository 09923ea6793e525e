import { BehaviorSubject } from 'rxjs';
import type { State } from '../../../../runtime/state.ts';
import { ConquestState } from './conquest-state.ts';

/** What the player pressed: a key by its name, a button in the dock, or null for anything else. */
export type Cause = string | EventTarget | null;

export interface ShownRefusal {
  text: string;
  cause: Cause;
}

/** The refusal on show. The dock puts it above the button that caused it, until it fades or an order succeeds. */
export class RefusalNote extends ConquestState {
  readonly #shown$ = new BehaviorSubject<ShownRefusal | null>(null);
  #cause: Cause = null;

  readonly shown$: State<ShownRefusal | null> = this.#shown$;

  /** Call it before acting on a press. */
  setCause(cause: Cause): void {
    this.#cause = cause;
  }

  show(text: string): void {
    this.#shown$.next({ text, cause: this.#cause });
  }

  /** For a refusal that never reached the rules, so that the shell has not announced it. */
  showAndAnnounce(text: string): void {
    this.tag.announce(text);
    this.show(text);
  }

  clear(): void {
    this.#shown$.next(null);
  }
}
