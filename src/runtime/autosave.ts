import type { Subscription } from 'rxjs';
import type { Draft } from './entries.ts';
import { markOf } from './mark.ts';
import { record } from './saves.ts';
import type { Session } from './session.ts';
import type { GameStore } from './game-store.ts';

/** Milliseconds of play between autosaves. */
const AUTOSAVE_EVERY = 10_000;
/** A longer draft would crowd the host's own data out of `localStorage`. */
const LONGEST_DRAFT = 500_000;

/** Autosaves a game that has changed since it was opened, until `watches` ends, and once more then. */
export function autosave(
  { saves, tag }: Session,
  store: GameStore,
  watches: Subscription,
  signature: string,
  from?: string,
): void {
  if (!store.playable) return;
  if (!saves.available) return tag.notify(tag.t('error.storage-unavailable'));
  const name = Math.random().toString(36).slice(2);
  let [changed, writing, failed, savedAt] = [true, 0, false, Date.now()];

  async function write(): Promise<void> {
    if (!changed || !saves.wanted || !saves.available) return;
    changed = false;
    writing++;
    savedAt = Math.max(Date.now(), savedAt + 1);
    try {
      const over = store.game.over || !!store.snapshot$.value.outcome;
      const draft: Draft = { ...record(store), name, from, signature, savedAt, over };
      leave(saves.key, draft);
      await (await saves.archive()).autosave(draft);
      failed = false;
    } catch (error) {
      if (!failed) tag.report(error, () => void write());
      changed = failed = true;
    }
    if (!--writing && !failed && !store.running$.value) void write();
  }

  watches.add(
    store.snapshot$.subscribe(() => {
      changed = true;
      if (!writing && (!store.running$.value || Date.now() - savedAt > AUTOSAVE_EVERY)) void write();
    }),
  );
  for (const going$ of [store.running$, tag.visible$])
    watches.add(going$.subscribe((going) => going || write()));
  watches.add(() => void write());
}

/** A page that is closing can neither download nor wait for IndexedDB, so a draft is left at once. */
function leave(key: string, draft: Draft): void {
  if (draft.text.length > LONGEST_DRAFT) return;
  try {
    localStorage.setItem(markOf(key, draft.mode) + draft.name, JSON.stringify(draft));
  } catch {
    // The archive may yet have room, and says so if it has none.
  }
}
