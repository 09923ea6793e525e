import type { Subscription } from 'rxjs';
import type { Archive } from './archive.ts';
import { markOf } from './mark.ts';
import type { Session } from './session.ts';
import type { GameStore } from './game-store.ts';
import type { Played } from './entries.ts';

/** Milliseconds that a game runs before it is worth keeping. */
const GRACE = 1000;

/** The little of saving that cannot wait for a download. The rest is in `archive.ts` and `autosave.ts`. */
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
    const { element, setup } = this.#session.tag;
    const known = setup.get('storageKey') || this.#place;
    if (known) return known;
    // Fixed once the tag is on a page, so that moving it or a router's new address does not strand its saves.
    const place = `${element.ownerDocument.location?.pathname}#${element.id || order(element)}`;
    if (element.isConnected) this.#place = place;
    return place;
  }

  async archive(): Promise<Archive> {
    const { Archive } = await this.#session.tag.download(() => import('./archive.ts'));
    return (this.#archive ??= new Archive(this.#session));
  }

  /** Whether this mode has a game to continue, of one setup or of any. Undefined if nothing can tell yet. */
  unfinished(signature?: string): boolean | undefined {
    const mark = markOf(this.key, this.#session.tag.setup.get('mode'));
    try {
      return Object.keys(localStorage).some(
        (item) =>
          item.startsWith(mark) && localStorage[item].includes(signature ? JSON.stringify(signature) : ''),
      );
    } catch {
      return this.#archive?.unfinished.get(mark);
    }
  }

  /** Where `localStorage` is blocked, only the archive can tell whether any storage is left. */
  async look(): Promise<void> {
    if (this.wanted && this.unfinished() === undefined)
      await this.#session.tag.attempt(async () => (await this.archive()).survey());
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
    const session = this.#session;
    const { tag } = session;
    const from = this.#archive?.resuming;
    const opening = store.snapshot$.value;
    const due = Date.now() + GRACE;
    let begun: unknown;
    const begin = (): void => {
      if (store.snapshot$.value === opening || (store.running$.value && Date.now() < due)) return;
      begun ||=
        this.wanted &&
        tag.attempt(async () =>
          (await tag.download(() => import('./autosave.ts'))).autosave(
            session,
            store,
            watches,
            signature,
            from,
          ),
        );
    };
    const watches = store.snapshot$.subscribe(begin);
    watches.add(store.running$.subscribe(begin));
    return watches;
  }
}

export const record = ({ game }: GameStore): Played => ({
  mode: game.mode,
  turn: game.turn,
  text: game.serialize(),
});

/** The tag's place among its kind, with that of each shadow host around it. */
export function order(element: Element): string {
  const root = element.getRootNode() as ShadowRoot;
  const place = [...root.querySelectorAll(element.localName)].indexOf(element);
  return root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && root.host
    ? `${root.host.id || root.host.localName + order(root.host)}/${place}`
    : `${place}`;
}
