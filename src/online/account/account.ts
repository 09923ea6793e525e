import { Subject } from 'rxjs';
import { DukesError } from '../../engine/error.ts';
import type { Routes } from '../../protocol/api.ts';
import { Instances } from '../../runtime/instances.ts';
import type { TextStore } from '../../runtime/saves/saved-games.ts';
import type { TagContext } from '../../runtime/tag-context.ts';
import { GuestList, isValid, type Credentials } from './guest-list.ts';
import { Naming } from './naming.ts';
import { OutboxStorage } from './outbox-storage.ts';
import { Outbox } from './outbox.ts';
import { guestForgotten, isRefusal, request, type Answer, type RequestOptions } from './request.ts';
import { isPassing } from './retry.ts';

export type { Credentials };

/** Who the player is on one server. All of a browser's tags and tabs are the same guest there. */
export class Account {
  readonly http: string;
  /** State that lasts as long as this account. */
  readonly instances = new Instances();
  readonly naming: Naming;
  readonly outbox: Outbox;
  /** Whether the Account tab is open, where a note about the guest would only repeat it. */
  isOnShow = false;
  readonly #tag: TagContext;
  readonly #guests: GuestList;
  readonly #changes$ = new Subject<void>();

  /** Fires when this tag changes the guest. Other tabs may do so too, so `guest` is always read afresh. */
  readonly changes$ = this.#changes$.asObservable();

  constructor(tag: TagContext, http: string) {
    this.#tag = tag;
    this.http = http;
    this.#guests = new GuestList(http, tag.storage.enabled);
    this.naming = new Naming(tag, this);
    const openTexts = this.persistent ? () => this.openDatabase() : undefined;
    this.outbox = new Outbox(tag, this, new OutboxStorage(http, openTexts));
  }

  get guest(): Credentials | null {
    return this.#guests.present;
  }

  get formerGuests(): Credentials[] {
    return this.#guests.former;
  }

  /** The ids of all other guests who have played here, so that their progress is never taken for the present one's. */
  get pastGuestIds(): string[] {
    return this.#guests.pastIds;
  }

  /** The guest that the server no longer knows, whose progress is played on until there is another. */
  get forgotten(): Credentials | undefined {
    return this.guest || this.erased ? undefined : this.formerGuests[0];
  }

  /** Whether the player has erased their guest. Only their own asking may then make another. */
  get erased(): boolean {
    return !this.guest && !!this.#guests.erasedId;
  }

  /** False if the guest will be forgotten with the page. */
  get persistent(): boolean {
    return this.#guests.persistent;
  }

  /** The present guest or a former one. */
  find(guestId: string): Credentials | undefined {
    return [this.guest ?? [], this.formerGuests].flat().find(({ id }) => id === guestId);
  }

  /** The browser's database, for what is too large for `localStorage`. */
  async openDatabase(): Promise<TextStore> {
    return (await this.#tag.download(() => import('../../runtime/saves/saved-games.ts'))).textStore;
  }

  /** The guest, made now if there is none. */
  async ensureGuest(name = this.naming.intended): Promise<Credentials> {
    return (
      this.guest ??
      this.#guests.withLock(async () => {
        const created = this.guest ?? (await request(this.http, 'POST /guests', { body: { name } }));
        const successorOf = this.#guests.erasedId ?? this.forgotten?.id;
        // Without locks, another tab may have been quicker.
        return this.guest ?? this.#signIn({ ...created, successorOf });
      })
    );
  }

  /** Makes a request as the present guest. */
  async request<Route extends keyof Routes>(
    route: Route,
    options?: RequestOptions<Route>,
  ): Promise<Answer<Route>> {
    const { guest } = this;
    if (!guest) throw guestForgotten();
    return this.requestAs(guest, route, options);
  }

  /** For work that must stay with one guest, whoever signs in meanwhile. One that the server has forgotten is signed out. */
  async requestAs<Route extends keyof Routes>(
    { token }: Credentials,
    route: Route,
    options?: RequestOptions<Route>,
  ): Promise<Answer<Route>> {
    try {
      return await request(this.http, route, options, token);
    } catch (error) {
      if (!isRefusal(error, 401)) throw error;
      if (this.guest?.token === token) {
        this.#store(null);
        if (!this.erased && !this.isOnShow) void this.#tag.attempt(() => this.#announceForgotten());
      }
      throw guestForgotten();
    }
  }

  /** Checks the guest with the server, and learns of a name that was changed elsewhere. */
  async fetchName(): Promise<void> {
    const before = this.guest?.name;
    const answer = await this.request('GET /me');
    // A rename that was made here meanwhile is newer than the answer.
    if (this.guest?.name === before) this.#update(answer);
  }

  /** Fetches the name, and then sends any that the guest is yet to take. */
  async refresh(): Promise<void> {
    await this.fetchName();
    await this.naming.sendIntended();
  }

  /** Succeeds also if another device has deleted the save already. */
  async deleteSave(id: string, guest = this.guest): Promise<void> {
    if (!guest) throw guestForgotten();
    await this.requestAs(guest, 'DELETE /saves/:id', { id }).catch((error: unknown) => {
      if (!isRefusal(error, 404)) throw error;
    });
  }

  /** Only tells the server. `naming.rename` also settles the draft and Settings. */
  async rename(name: string): Promise<void> {
    if (this.guest) this.#update(await this.request('PUT /me', { body: { name } }));
    else await this.ensureGuest(name);
  }

  async renewRecoveryCode(): Promise<void> {
    const { id } = await this.ensureGuest();
    this.#update({ id, ...(await this.request('POST /me/recovery-code')) });
  }

  async recover(recoveryCode: string): Promise<void> {
    const recovered = await request(this.http, 'POST /guests/recover', { body: { recoveryCode } });
    this.naming.setDraft(null);
    this.#signIn({ ...recovered, recoveryCode, isRecovered: true });
  }

  /** If the server no longer knows that guest, it becomes the `forgotten` one, so its progress still comes back. */
  async returnTo(former: Credentials): Promise<void> {
    try {
      this.#signIn({ ...former, ...(await request(this.http, 'GET /me', {}, former.token)) });
    } catch (error) {
      if (!isRefusal(error, 401)) throw error;
      this.#guests.setForgotten(former);
      this.#changes$.next();
    }
    this.naming.setDraft(null);
  }

  /** Takes a former guest's secrets and outbox off this browser. The server keeps the guest. */
  removeFormer(guestId: string): void {
    this.#guests.remove(guestId);
    this.#discardOutboxOf(guestId);
    this.#changes$.next();
  }

  /** Erases the guest from the server, and its secrets and outbox from this browser. */
  async erase(): Promise<void> {
    const { guest } = this;
    if (!guest) return;
    // If the answer is lost, the next request finds the guest gone, and this says why.
    this.#guests.markErased(guest.id);
    try {
      await request(this.http, 'DELETE /me', {}, guest.token);
    } catch (error) {
      if (!isRefusal(error, 401)) {
        if (!isPassing(error as DukesError)) this.#guests.markErased(undefined);
        throw error;
      }
    }
    if (this.guest?.id === guest.id) this.#store(null);
  }

  async #announceForgotten(): Promise<void> {
    await this.#tag.language.load(['account']);
    this.#tag.notify(this.#tag.explain(guestForgotten()));
  }

  #signIn(guest: Credentials): Credentials {
    if (!isValid(guest)) throw new DukesError('server-unreachable', `No game is served at ${this.http}.`);
    this.#store(guest);
    return guest;
  }

  #update(changes: Partial<Credentials>): void {
    const { guest } = this;
    if (guest && guest.id === changes.id) this.#signIn({ ...guest, ...changes });
  }

  #store(present: Credentials | null): void {
    this.#guests.setPresent(present);
    const { erasedId } = this.#guests;
    if (erasedId && !present) {
      this.naming.setDraft(null);
      this.#discardOutboxOf(erasedId);
    }
    this.#changes$.next();
  }

  #discardOutboxOf(guestId: string): void {
    for (const { id, guest } of this.outbox.items) if (guest === guestId) void this.outbox.discard(id);
  }
}
