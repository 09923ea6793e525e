import { combineLatest, EMPTY, filter, skip, switchMap, take, tap, type Observable } from 'rxjs';
import type { Play, Session } from '../session.ts';
import type { TagContext } from '../tag-context.ts';
import type { SaveService } from './save-service.ts';

/** While subscribed to, autosaves each solo game of the player's, from its first change until it is left. */
export function autosaveGames(tag: TagContext, session: Session, saves: SaveService): Observable<unknown> {
  const download = () => tag.download(() => import('./autosave.ts'));
  // A game that is left during the download is still written, once.
  const begin = async (play: Play): Promise<void> => {
    if (!saves.available) return tag.notify(tag.t('error.storage-unavailable'));
    const { Autosave } = await download();
    new Autosave(tag, session, saves, play).run();
  };
  const onFirstChange = (play: Play): Observable<unknown> => {
    // The page may close right after the first order. A failure here is reported when `begin` tries again.
    if (tag.storage.enabled) download().catch(() => {});
    return combineLatest([play.store.snapshot$, play.store.extras.values$]).pipe(
      skip(1),
      filter(() => tag.storage.enabled),
      take(1),
      tap(() => void tag.attempt(() => begin(play))),
    );
  };
  return session.play$.pipe(
    switchMap((play) => (play?.store.playable && !play.store.shared ? onFirstChange(play) : EMPTY)),
  );
}
