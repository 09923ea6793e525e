import { Subject, type Subscription } from 'rxjs';
import { asDukesError, type DukesError } from '../../engine/error.ts';
import { randomSeed } from '../../engine/random.ts';
import type { TagContext } from '../../runtime/tag-context.ts';
import type { Account, Credentials } from './account.ts';
import { deliver, type Receipt } from './deliver.ts';
import { GuestStorage } from './guest-storage.ts';
import type { ItemState, OutboxItem, SaveContent, ScoreContent } from './outbox-item.ts';
import type { OutboxStorage } from './outbox-storage.ts';
import { guestForgotten } from './request.ts';
import { backoff, delayOrOnline, isPassing, LONGEST_WAIT_MS, retryAfter } from './retry.ts';

/** An update, a deleted save or a recovery code puts these right. */
const STALLING = ['refused-update-needed', 'refused-quota-full', 'guest-forgotten'];

const stateAfter = (error: DukesError): ItemState =>
  isPassing(error) ? 'waiting' : STALLING.includes(error.code) ? 'stalled' : 'refused';

export interface AddOptions {
  guest?: string;
  held?: boolean;
  replaces?: OutboxItem[];
  /** Finds the true cause of a failure, for as long as the page lasts. Never rejects. */
  diagnose?(error: DukesError): Promise<DukesError>;
}

/** Scores and saves on their way to one server. Each stays until the server has it, or the player discards it. */
export class Outbox {
  readonly #tag: TagContext;
  readonly #account: Account;
  readonly #storage: OutboxStorage;
  /** Only its lock is used: one tab sends at a time. */
  readonly #sender: GuestStorage<null>;
  readonly #diagnoses = new Map<string, AddOptions['diagnose']>();
  readonly #receipts = new Map<string, Receipt>();
  readonly #sending = new Set<string>();
  readonly #changes$ = new Subject<void>();
  #running = false;
  #wait?: Subscription;

  readonly changes$ = this.#changes$.asObservable();

  constructor(tag: TagContext, account: Account, storage: OutboxStorage) {
    this.#tag = tag;
    this.#account = account;
    this.#storage = storage;
    this.#sender = new GuestStorage(['outbox', account.http], account.persistent, () => true);
  }

  /** Oldest first. */
  get items(): OutboxItem[] {
    return this.#storage.items;
  }

  /** The answers to what this tag has delivered, by item. */
  get receipts(): ReadonlyMap<string, Receipt> {
    return this.#receipts;
  }

  find(id: string): OutboxItem | undefined {
    return this.#storage.find(id);
  }

  isSending(id: string): boolean {
    return this.#sending.has(id);
  }

  outlivesPage(id: string): boolean {
    return this.#storage.outlivesPage(id);
  }

  /** Keeps an item, and answers with its id. The first try is the caller's, by `send`. */
  async add(content: ScoreContent | SaveContent, text: string, options: AddOptions = {}): Promise<string> {
    const madeAt = Date.now();
    const item: OutboxItem = {
      ...content,
      id: randomSeed() + randomSeed(),
      guest: options.guest ?? this.#account.guest?.id ?? null,
      madeAt,
      size: text.length,
      state: options.held ? 'held' : 'waiting',
      failures: 0,
      retryAt: madeAt + backoff(1),
      notBefore: 0,
    };
    await this.#storage.add(item, text, options.replaces);
    this.#diagnoses.set(item.id, options.diagnose);
    this.#changes$.next();
    return item.id;
  }

  /** Tries an item now, whatever it waits for. Never rejects: a failure goes to the item. */
  async send(id: string): Promise<void> {
    if (this.#sending.has(id)) return;
    this.#sending.add(id);
    this.#storage.update(id, { state: 'waiting', ...(this.#isOrphan(id) && { guest: null }) });
    this.#changes$.next();
    await this.#sender.withLock(() => this.#attempt(id));
    this.schedule();
  }

  async discard(id: string): Promise<void> {
    await this.#storage.remove(id);
    this.#changes$.next();
  }

  /** Sends by itself from now on, beginning with all that an earlier visit or guest has left. */
  start(): Promise<void> {
    this.#running = true;
    const { guest } = this.#account;
    for (const item of this.items)
      if (guest && !item.guest) this.#storage.update(item.id, { guest: guest.id });
    return this.#flush(({ state }) => state === 'waiting' || state === 'stalled');
  }

  stop(): void {
    this.#running = false;
    this.#wait?.unsubscribe();
  }

  /** Waits for the next item that is due. A tag that has been off the page must call it again. */
  schedule(): void {
    this.#wait?.unsubscribe();
    const waiting = this.items.filter(({ id, state }) => state === 'waiting' && !this.#sending.has(id));
    if (!this.#running || !waiting.length) return;
    const due = Math.min(...waiting.map((item) => Math.max(item.retryAt, this.#notBefore(item))));
    this.#wait = delayOrOnline(Math.max(backoff(1), Math.min(due - Date.now(), LONGEST_WAIT_MS))).subscribe(
      (online) => {
        // A tag that has left the page must not be kept alive by its timer.
        if (!this.#tag.element.isConnected) return;
        void this.#flush(({ state, retryAt }) => state === 'waiting' && (online || retryAt <= Date.now()));
      },
    );
  }

  async #flush(isDue: (item: OutboxItem) => boolean): Promise<void> {
    for (const { id, failures } of this.items.filter(isDue)) {
      await this.#sender.withLock(async () => {
        const item = this.find(id);
        // Another tab may have had its turn meanwhile.
        if (!this.#running || item?.failures !== failures || this.#sending.has(id)) return;
        if (this.#notBefore(item) > Date.now()) return;
        this.#sending.add(id);
        this.#changes$.next();
        await this.#attempt(id);
        void this.#tag.attempt(() => this.#announce(id));
      });
    }
    this.#changes$.next();
    this.schedule();
  }

  /** Whether the server has forgotten an item's guest. If the player asks, it goes to the guest made in that one's place. */
  #isOrphan(id: string): boolean {
    const item = this.find(id);
    const { guest } = this.#account;
    return item?.error?.code === 'guest-forgotten' && (!guest || guest.successorOf === item.guest);
  }

  /** A server that asks for a pause means it for all scores, or all saves. */
  #notBefore({ kind }: OutboxItem): number {
    const times = this.items.filter((item) => item.kind === kind).map(({ notBefore }) => notBefore);
    return Math.max(0, ...times.filter((time) => time <= Date.now() + LONGEST_WAIT_MS));
  }

  async #attempt(id: string): Promise<void> {
    const item = this.find(id);
    try {
      if (!item) return;
      const text = await this.#storage.text(id);
      const receipt = await deliver(this.#account, await this.#guestOf(item), item, text);
      this.#receipts.set(id, receipt);
      this.#diagnoses.delete(id);
      await this.#storage.remove(id);
    } catch (thrown) {
      const failure = asDukesError(thrown);
      const error = (await this.#diagnoses.get(id)?.(failure)) ?? failure;
      const failures = item!.failures + 1;
      this.#storage.update(id, {
        state: stateAfter(error),
        failures,
        retryAt: Date.now() + backoff(failures),
        notBefore: Date.now() + retryAfter(error),
        error: { code: error.code, message: error.message, wording: error.wording },
      });
    } finally {
      this.#sending.delete(id);
      this.#changes$.next();
    }
  }

  async #guestOf(item: OutboxItem): Promise<Credentials> {
    const account = this.#account;
    const nameInGame = item.kind === 'score' ? item.name : undefined;
    const guestId = item.guest ?? (await account.ensureGuest(account.naming.intended ?? nameInGame)).id;
    this.#storage.update(item.id, { guest: guestId });
    const guest = account.find(guestId);
    if (!guest) throw guestForgotten();
    return guest;
  }

  /** Tells of the end of an item that the player was not watching. */
  async #announce(id: string): Promise<void> {
    const tag = this.#tag;
    const receipt = this.#receipts.get(id);
    if (!receipt && (this.find(id)?.state ?? 'waiting') === 'waiting') return;
    await tag.language.load(['account']);
    tag.notify(tag.t(receipt ? `outbox.sent-${receipt.kind}` : 'outbox.not-taken'));
  }
}
