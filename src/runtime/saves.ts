import { skip, Subscription } from 'rxjs';
import { DukesError } from '../engine/error.ts';
import type { Session } from './session.ts';
import type { GameStore } from './store.ts';
import type { Entry, Vault } from './vault.ts';

/** Milliseconds of play between autosaves. */
const AUTOSAVE_EVERY = 10_000;
export const QUICK_SLOT = 'default';

/** When one tag saves, and whether it can. The storage itself is in `vault.ts`, loaded on first use. */
export class Saves {
  /** False once storage has proved to be blocked. */
  available = true;
  /** The autosave that Continue would open. */
  latest: Entry | undefined;
  readonly #session: Session;
  #vault?: Vault;
  #place?: string;
  #autosaved: Promise<unknown> = Promise.resolve();
  #resumed?: Entry;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Whether the site allows saving at all. */
  get wanted(): boolean {
    return this.#key.toLowerCase() !== 'none';
  }

  get #key(): string {
    const { tag, setup } = this.#session.table;
    const page = tag.ownerDocument;
    const given = setup.get('storageKey');
    if (given) return given;
    if (this.#place) return this.#place;
    // Fixed once the tag is on a page, so that moving it or a router's new address does not strand its saves.
    const place = `${page.location?.pathname}#${tag.id || order(tag)}`;
    if (tag.isConnected) this.#place = place;
    return place;
  }

  async vault(): Promise<Vault> {
    const { table } = this.#session;
    if (!this.wanted) throw new DukesError('storage-off', 'Saving is turned off for this game.');
    const key = this.#key;
    const { Vault } = await table.download(() => import('./vault.ts'));
    if (this.#vault?.key !== key) this.#vault = new Vault(key);
    const vault = this.#vault;
    this.available = await vault.usable();
    this.#session.changed$.next();
    if (!this.available)
      throw new DukesError('storage-unavailable', 'Saving is unavailable: storage is blocked.');
    return vault;
  }

  /** Finds the autosaves. A first visit has left no mark, and is spared the download of the storage code. */
  async look(): Promise<Entry[]> {
    let autosaves: Entry[] = [];
    if (this.wanted && marked(this.#key)) {
      await this.#autosaved;
      const listing = this.vault().then((vault) => vault.list(this.#session.module!.rules.mode));
      autosaves = (await listing.catch(() => [])).filter((entry) => entry.kind === 'auto');
    }
    this.latest = autosaves[0];
    this.#session.changed$.next();
    return autosaves;
  }

  /** Opens the newest autosave of this setup, if there is one that can be read. */
  async resume(signature: string): Promise<boolean> {
    const entry = (await this.look()).find((autosave) => autosave.signature === signature);
    return (
      !!entry &&
      this.open(entry).then(
        () => true,
        () => false,
      )
    );
  }

  async open(entry: Entry): Promise<void> {
    const text = await (await this.vault()).read(entry);
    const opened = await (await this.#session.files()).read(text);
    this.#resumed = entry.kind === 'auto' ? entry : undefined;
    this.#session.begin(...opened, entry.signature);
  }

  save(slot = QUICK_SLOT): Promise<void> {
    // The game is saved as it stands at the call, not as it stands once storage is ready.
    const now = this.#session.store && record(this.#session.store);
    return this.#session.inTurn(async () => {
      const { store } = this.#session;
      if (!store) throw new DukesError('no-game', 'There is no game to save.');
      await (await this.vault()).save(slot, now?.store === store ? now : record(store));
    });
  }

  load(slot = QUICK_SLOT): Promise<void> {
    return this.#session.inTurn(async ({ rules }) =>
      this.open(await (await this.vault()).find(rules.mode, slot)),
    );
  }

  /** Autosaves a game until the returned subscription ends, and once more then. */
  keep(store: GameStore, signature: string): Subscription {
    const { table } = this.#session;
    let previous = this.#resumed;
    let [changed, waiting, failed] = [false, false, false];
    let savedAt = performance.now();
    this.#resumed = undefined;

    const write = async (): Promise<void> => {
      const vault = await this.vault().finally(() => (changed = waiting = false));
      // A game that is decided leaves nothing to continue.
      if (store.game.over || store.snapshot$.value.outcome) await vault.retire(previous);
      else previous = await vault.autosave({ ...record(store), signature }, previous);
    };
    const autosave = (): void => {
      if (!changed || waiting || !this.wanted || !this.available || !store.playable) return;
      waiting = true;
      savedAt = performance.now();
      this.#autosaved = this.#autosaved.then(write).catch((error: unknown) => {
        if (!failed) table.report(error);
        failed = true;
      });
    };

    const watches = new Subscription(autosave);
    watches.add(store.running$.subscribe((running) => running || autosave()));
    watches.add(
      store.snapshot$.pipe(skip(1)).subscribe(() => {
        changed = true;
        if (!store.running$.value || performance.now() - savedAt > AUTOSAVE_EVERY) autosave();
      }),
    );
    return watches;
  }
}

function record(store: GameStore): { store: GameStore; mode: string; turn: number; text: string } {
  const { game } = store;
  return { store, mode: game.mode, turn: game.turn, text: game.serialize() };
}

/** The tag's place among its kind, with that of each shadow host around it. */
function order(element: Element): string {
  const root = element.getRootNode() as ShadowRoot;
  const place = [...root.querySelectorAll(element.localName)].indexOf(element);
  return root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && root.host
    ? `${root.host.id || root.host.localName + order(root.host)}/${place}`
    : `${place}`;
}

/** The `localStorage` item that says "this key has saves". */
export const markOf = (key: string): string => `dukes-of-the-realm:${key}`;

function marked(key: string): boolean {
  try {
    return !!localStorage.getItem(markOf(key));
  } catch {
    // Only the vault can tell whether any storage is left.
    return true;
  }
}
