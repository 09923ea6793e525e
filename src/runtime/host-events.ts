import { EMPTY, filter, map, merge, pairwise, skip, switchMap, type Observable } from 'rxjs';
import { isWhole } from '../engine/guards.ts';
import type { HostState } from './host-state.ts';
import { stageOf, type Play, type Session } from './session.ts';

export interface HostEvent {
  /** Its name, less `dukes-`. */
  type: string;
  detail: object;
}

/** What the host page hears of each game in play. Of a replay, it hears only what is selected and paused. */
export function hostEvents(session: Session, state: HostState): Observable<HostEvent> {
  const changes = (type: string, fact: 'castle' | 'paused'): Observable<HostEvent> =>
    state.watch(fact).pipe(
      skip(1),
      map((value) => ({ type, detail: { [fact]: value } })),
    );
  return merge(
    session.play$.pipe(switchMap((play) => (play ? merge(gameEvents(play), gameOver(play)) : EMPTY))),
    changes('select', 'castle'),
    changes('pause', 'paused'),
  );
}

function gameEvents({ store, module }: Play): Observable<HostEvent> {
  const types = ['turn', 'command', 'forfeit', ...(module.publicEvents ?? [])];
  return store.liveEvents$.pipe(
    filter(({ type }) => types.includes(type)),
    map(({ type, ...detail }) =>
      type === 'forfeit' ? { type: 'error', detail: { code: 'bot-failed', ...detail } } : { type, detail },
    ),
  );
}

/** A game that was already decided when it was opened has none. */
function gameOver({ store, module }: Play): Observable<HostEvent> {
  return stageOf(store).pipe(
    pairwise(),
    filter(([before]) => before === 'playing'),
    map(() => {
      const snapshot = store.snapshot$.value;
      const { outcome, winner, turn } = snapshot;
      const { hints, scenario } = store.extras.values$.value;
      const detail = {
        outcome: store.playable ? outcome : null,
        winner,
        turn,
        score: module.score?.(snapshot) ?? 0,
        hints: isWhole(hints, 0, Infinity) ? hints : 0,
        scenario: typeof scenario === 'string' ? scenario : null,
      };
      return { type: 'gameover', detail };
    }),
  );
}
