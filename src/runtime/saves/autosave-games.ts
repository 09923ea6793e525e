import { combineLatest, EMPTY, filter, skip, switchMap, take, tap, type Observable } from 'rxjs';
import type { Play, Session } from '../session.ts';
import type { TagContext } from '../tag-context.ts';
import { Autosave } from './autosave.ts';
import type { SaveService } from './save-service.ts';

/**
 * While subscribed to, autosaves each solo game of the player's, from its first change until it is left.
 * This is no lazy part, since a game must be kept when those can no longer be downloaded.
 */
export function autosaveGames(tag: TagContext, session: Session, saves: SaveService): Observable<unknown> {
  const begin = (play: Play): void => {
    if (saves.available) new Autosave(tag, session, saves, play).run();
    else tag.notify(tag.t('error.storage-unavailable'));
  };
  const onFirstChange = (play: Play): Observable<unknown> =>
    combineLatest([play.store.snapshot$, play.store.extras.values$]).pipe(
      skip(1),
      filter(() => tag.storage.enabled),
      take(1),
      tap(() => begin(play)),
    );
  return session.play$.pipe(
    switchMap((play) => (play?.store.playable && !play.store.shared ? onFirstChange(play) : EMPTY)),
  );
}
