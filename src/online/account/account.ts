import { Subject } from 'rxjs';
import { DukesError } from '../../engine/error.ts';
import type { Guest, Routes } from '../../protocol/api.ts';
import { Instances } from '../../runtime/instances.ts';
import type { TagContext } from '../../runtime/tag-context.ts';
import { GuestStorage } from './guest-storage.ts';
import { isRefusal, request, type Answer, type RequestOptions } from './request.ts';

/** A guest and its secrets. The recovery code is known only to a device that was given it. */
export type Credentials = Guest & { token: string; recoveryCode?: string };

interface StoredGuests {
  present: Credentials | null;
  /** Guests that this browser was before, newest first. It can go back to them. */
  former: Credentials[];
}

const isValid = ({ id, name, token }: Credentials): boolean =>
  [id, name, token].every((field) => typeof field === 'string');

const guestForgotten = (): DukesError =>
  new DukesError('guest-forgotten', 'The server no longer knows your guest.');

/** Who the player is on one server. All of a browser's tags and tabs are the same guest there. */
export class Account {
  readonly http: string;
  /** State that lasts as long as this account. */
  readonly instances = new Instances();
  readonly #tag: TagContext;
  readonly #guests: GuestStorage<StoredGuests>;
  readonly #draftName: GuestStorage<string | null>;
  readonly #changes$ = new Subject<void>();

  /** Fires when this tag changes the guest. Other tabs may do so too, so `guest` is always read afresh. */
  readonly changes$ = this.#changes$.asObservable();

  constructor(tag: TagContext, http: string) {
    const { enabled } = tag.storage;
    this.#tag = tag;
    this.http = http;
    this.#guests = new GuestStorage(
      ['guest', http],
      enabled,
      ({ present, former }) => (!present || isValid(present)) && former.every(isValid),
    );
    this.#draftName = new GuestStorage(['name', http], enabled, (name) => typeof name === 'string');
  }

  get guest(): Credentials | null {
    return this.#guests.read()?.present ?? null;
  }

  get formerGuests(): Credentials[] {
    return this.#guests.read()?.former ?? [];
  }

  /** False if the guest will be forgotten with the page. */
  get persistent(): boolean {
    return this.#guests.persistent;
  }

  /** The name that the site gives its player, if any. */
  get givenName(): string | null {
    return this.#tag.settings.given('playerName');
  }

  /** A name that the player has typed, which the guest is yet to take. */
  get draftName(): string | null {
    return this.#draftName.read();
  }

  setDraftName(name: string | null): void {
    this.#draftName.write(name);
  }

  /** The guest, made now if there is none. */
  async ensureGuest(name = this.givenName ?? (this.draftName?.trim() || undefined)): Promise<Credentials> {
    return (
      this.guest ??
      this.#guests.withLock(async () => {
        const created = this.guest ?? (await request(this.http, 'POST /guests', { body: { name } }));
        // Without locks, another tab may have been quicker.
        return this.guest ?? this.#signIn(created);
      })
    );
  }

  /** Makes a request as the guest. A guest that the server no longer knows is signed out. */
  async request<Route extends keyof Routes>(
    route: Route,
    options?: RequestOptions<Route>,
  ): Promise<Answer<Route>> {
    const { guest } = this;
    if (!guest) throw guestForgotten();
    const { token } = guest;
    try {
      return await request(this.http, route, options, token);
    } catch (error) {
      if (!isRefusal(error, 401)) throw error;
      if (this.guest?.token === token) this.#store(null);
      throw guestForgotten();
    }
  }

  /** Checks the guest with the server, and learns of a name that was changed elsewhere. */
  async refresh(): Promise<void> {
    const guest = await this.request('GET /me');
    this.#update(guest);
    const name = this.givenName;
    // A name that the server will not take is no reason not to play.
    if (name && name !== guest.name) await this.rename(name).catch(() => {});
  }

  /** Succeeds also if another device has deleted the save already. */
  async deleteSave(id: string): Promise<void> {
    await this.request('DELETE /saves/:id', { id }).catch((error: unknown) => {
      if (!isRefusal(error, 404)) throw error;
    });
  }

  async rename(name: string): Promise<void> {
    const { draftName } = this;
    if (this.guest) this.#update(await this.request('PUT /me', { body: { name } }));
    else await this.ensureGuest(name);
    if (draftName !== null && draftName === this.draftName) this.setDraftName(null);
  }

  async renewRecoveryCode(): Promise<void> {
    const { id } = await this.ensureGuest();
    this.#update({ id, ...(await this.request('POST /me/recovery-code')) });
  }

  async recover(recoveryCode: string): Promise<void> {
    const recovered = await request(this.http, 'POST /guests/recover', { body: { recoveryCode } });
    this.setDraftName(null);
    this.#signIn({ ...recovered, recoveryCode });
  }

  async returnTo(former: Credentials): Promise<void> {
    this.#signIn({ ...former, ...(await request(this.http, 'GET /me', {}, former.token)) });
    this.setDraftName(null);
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
    const former = [this.guest ?? [], this.formerGuests].flat().filter(({ id }) => id !== present?.id);
    this.#guests.write({ present, former });
    this.#changes$.next();
  }
}
