import { EMPTY, filter, map, merge, pairwise, switchMap, type Observable } from 'rxjs';
import { stageOf, type Play, type Session } from './session.ts';

export interface HostEvent {
  /** Its name, less `dukes-`. */
  type: string;
  detail: object;
}

/** What the host page hears of each game in play. It hears nothing of a replay. */
export const hostEvents = (session: Session): Observable<HostEvent> =>
  session.play$.pipe(switchMap((play) => (play ? merge(gameEvents(play), gameOver(play)) : EMPTY)));

function gameEvents({ store, module }: Play): Observable<HostEvent> {
  const types = ['turn', 'forfeit', ...(module.publicEvents ?? [])];
  return store.liveEvents$.pipe(
    filter(({ type }) => types.includes(type)),
    map(({ type, ...detail }) =>
      type === 'forfeit' ? { type: 'error', detail: { code: 'bot-failed', ...detail } } : { type, detail },
    ),
  );
}

/** A game that was already decided when it was opened has none. */
function gameOver({ store }: Play): Observable<HostEvent> {
  return stageOf(store).pipe(
    pairwise(),
    filter(([before]) => before === 'playing'),
    map(() => {
      const { outcome, winner, turn } = store.snapshot$.value;
      return { type: 'gameover', detail: { outcome: store.playable ? outcome : null, winner, turn } };
    }),
  );
}
