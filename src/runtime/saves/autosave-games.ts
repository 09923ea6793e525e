import { EMPTY, filter, skip, switchMap, take, tap, type Observable } from 'rxjs';
import type { Play, Session } from '../session.ts';
import type { TagContext } from '../tag-context.ts';
import type { SaveService } from './save-service.ts';

/** While subscribed to, autosaves each solo game of the player's, from its first change until it is left. */
export function autosaveGames(tag: TagContext, session: Session, saves: SaveService): Observable<unknown> {
  // A game that is left during the download is still written, once.
  const begin = async (play: Play): Promise<void> => {
    if (!saves.available) return tag.notify(tag.t('error.storage-unavailable'));
    const { Autosave } = await tag.download(() => import('./autosave.ts'));
    const left$ = session.play$.pipe(filter((current) => current !== play));
    new Autosave(tag, saves, play).runUntil(left$);
  };
  const onFirstChange = (play: Play): Observable<unknown> =>
    play.store.snapshot$.pipe(
      skip(1),
      filter(() => tag.storage.enabled),
      take(1),
      tap(() => void tag.attempt(() => begin(play))),
    );
  return session.play$.pipe(
    switchMap((play) => (play?.store.playable && !play.store.shared ? onFirstChange(play) : EMPTY)),
  );
}
