import { BehaviorSubject, combineLatest, map, scan, startWith } from 'rxjs';
import type { State } from '../../../runtime/state.ts';
import type { Store } from '../../../runtime/store.ts';
import { times } from '../../../ui/times.ts';
import type { Quest, QuestSnapshot, Round } from '../rules/types.ts';

/** How many rounds the log shows before the latest, where there is room. */
const EARLIER_ROUNDS = 2;

type RoundsByTurn = ReadonlyMap<number, Round>;

function earlierRounds({ turn, lastRound }: QuestSnapshot, seen: RoundsByTurn): Round[] {
  const count = lastRound ? Math.min(lastRound.number - 1, EARLIER_ROUNDS) : 0;
  return times(count, (index) => seen.get(turn - count + index)).filter((round) => round !== undefined);
}

/** Remembers the rounds of the fight in hand, since a snapshot holds only the latest. */
export class FightLog {
  readonly #earlierRounds$ = new BehaviorSubject<Round[]>([]);
  /** The rounds just before the latest, oldest first. Those played before the game was loaded are not known. */
  readonly earlierRounds$: State<Round[]> = this.#earlierRounds$;

  constructor({ events$, snapshot$ }: Store<Quest>) {
    const none: RoundsByTurn = new Map();
    const seen$ = events$.pipe(
      scan((seen, event) => {
        if (event.type === 'round') return new Map(seen).set(snapshot$.value.turn, event.round);
        return event.type === 'fight' ? none : seen;
      }, none),
      startWith(none),
    );
    combineLatest([snapshot$, seen$])
      .pipe(map(([snapshot, seen]) => earlierRounds(snapshot, seen)))
      .subscribe(this.#earlierRounds$);
  }
}
