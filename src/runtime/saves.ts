import { Subscription } from 'rxjs';
import type { Archive } from './archive.ts';
import { markOf } from './mark.ts';
import type { Session } from './session.ts';
import type { GameStore } from './store.ts';
import type { Draft, Played } from './entries.ts';

/** Milliseconds of play between autosaves. */
const AUTOSAVE_EVERY = 10_000;
/** A longer draft would crowd the host's own data out of `localStorage`. */
const LONGEST_DRAFT = 500_000;

/** The little of saving that cannot wait for a download. The rest is in `archive.ts`. */
export class Saves {
  /** False once storage has proved to be blocked. */
  available = true;
  readonly #session: Session;
  #archive?: Archive;
  #place?: string;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Whether the site allows saving at all. */
  get wanted(): boolean {
    return this.key.toLowerCase() !== 'none';
  }

  get key(): string {
    const { tag, setup } = this.#session.table;
    const known = setup.get('storageKey') || this.#place;
    if (known) return known;
    // Fixed once the tag is on a page, so that moving it or a router's new address does not strand its saves.
    const place = `${tag.ownerDocument.location?.pathname}#${tag.id || order(tag)}`;
    if (tag.isConnected) this.#place = place;
    return place;
  }

  async archive(): Promise<Archive> {
    const { Archive } = await this.#session.table.download(() => import('./archive.ts'));
    return (this.#archive ??= new Archive(this.#session));
  }

  /** Whether this mode has a game to continue, of one setup or of any. Undefined if nothing can tell yet. */
  unfinished(signature?: string): boolean | undefined {
    const mark = markOf(this.key, this.#session.table.setup.get('mode'));
    const fits = (text?: string | null) => !!text?.includes(signature ? JSON.stringify(signature) : '"');
    try {
      return Object.keys(localStorage).some((item) => item.startsWith(mark) && fits(localStorage[item]));
    } catch {
      return this.#archive?.marks.has(mark) ? fits(this.#archive.marks.get(mark)) : undefined;
    }
  }

  /** Where `localStorage` is blocked, only the archive can tell whether any storage is left. */
  async look(): Promise<void> {
    if (this.wanted && this.unfinished() === undefined)
      await this.#session.table.attempt(async () => (await this.archive()).survey());
    this.#session.changed$.next();
  }

  /** Opens the newest autosave of this setup, if there is one that can be read. */
  async resume(signature: string): Promise<boolean> {
    return !!this.unfinished(signature) && (await this.archive()).resume(signature);
  }

  async save(slot?: string): Promise<void> {
    // The game is saved as it stands at the call, unless a change of game was asked for before it.
    const { store } = this.#session;
    const played = store && record(store);
    return this.#session.inTurn(async () => {
      const next = this.#session.store;
      const saved = next === store ? played : next && record(next);
      await (await this.archive()).save(saved, slot);
    });
  }

  load(slot?: string): Promise<void> {
    return this.#session.inTurn(async () => (await this.archive()).load(slot));
  }

  /** Autosaves a game until the returned subscription ends, and once more then. */
  keep(store: GameStore, signature: string): Subscription {
    const { table } = this.#session;
    const name = Math.random().toString(36).slice(2);
    const from = this.#archive?.resuming;
    const opening = store.snapshot$.value;
    let [changed, writing, failed, savedAt] = [false, 0, false, Date.now()];
    if (!this.available) table.tell(table.t('error.storage-unavailable'));

    const autosave = async (): Promise<void> => {
      if (!changed || !this.wanted || !this.available || !store.playable) return;
      changed = false;
      writing++;
      savedAt = Math.max(Date.now(), savedAt + 1);
      try {
        const over = store.game.over || !!store.snapshot$.value.outcome;
        const draft: Draft = { ...record(store), name, from, signature, savedAt, over };
        // A page that is closing can neither download nor wait for IndexedDB, so a draft is left at once.
        try {
          if (draft.text.length < LONGEST_DRAFT)
            localStorage.setItem(markOf(this.key, draft.mode) + name, JSON.stringify(draft));
        } catch {
          // The archive may yet have room, and says so if it has none.
        }
        await (await this.archive()).autosave(draft);
        failed = false;
      } catch (error) {
        if (!failed) table.report(error, () => void autosave());
        changed = failed = true;
      }
      if (!--writing && !failed && !store.running$.value) void autosave();
    };

    const watches = new Subscription(() => void autosave());
    for (const going$ of [store.running$, table.visible$])
      watches.add(going$.subscribe((going) => going || autosave()));
    watches.add(
      store.snapshot$.subscribe((snapshot) => {
        changed = snapshot !== opening;
        if (!writing && (!store.running$.value || Date.now() - savedAt > AUTOSAVE_EVERY)) void autosave();
      }),
    );
    return watches;
  }
}

const record = ({ game }: GameStore): Played => ({
  mode: game.mode,
  turn: game.turn,
  text: game.serialize(),
});

/** The tag's place among its kind, with that of each shadow host around it. */
function order(element: Element): string {
  const root = element.getRootNode() as ShadowRoot;
  const place = [...root.querySelectorAll(element.localName)].indexOf(element);
  return root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && root.host
    ? `${root.host.id || root.host.localName + order(root.host)}/${place}`
    : `${place}`;
}
