import { BehaviorSubject } from 'rxjs';
import type { State } from '../../../../runtime/state.ts';
import { ConquestState } from './conquest-state.ts';

export const SHARES = [25, 50, 75, 100];

/** The percentage of a garrison that a drag or a quick send takes. */
export class SendShare extends ConquestState {
  readonly #percent$ = new BehaviorSubject(
    SHARES.find((share) => share === this.store.extras.get('share')) ?? 50,
  );
  readonly percent$: State<number> = this.#percent$;

  set(percent: number): void {
    this.tag.announce(this.tag.t('bar.share', { share: percent }));
    this.#percent$.next(percent);
    this.store.extras.set({ share: percent });
  }

  cycle(): void {
    this.set(SHARES[(SHARES.indexOf(this.percent$.value) + 1) % SHARES.length]);
  }
}
