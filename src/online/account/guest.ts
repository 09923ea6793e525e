import { DukesError } from '../../engine/error.ts';
import type { Online } from '../index.ts';
import type { Guest, Routes } from '../../protocol/api.ts';
import { addressOf } from './address.ts';
import { Pocket } from './pocket.ts';
import { isRefusal, request, type Answer, type Question } from './request.ts';
import type { Score } from './score.ts';

/** A guest and its secrets. The recovery code is known only to a device that was given it. */
export type Pass = Guest & { token: string; recoveryCode?: string };

interface Passes {
  present: Pass | null;
  /** Guests that this browser was before, newest first. It can go back to them. */
  former: Pass[];
}

const isPass = ({ id, name, token }: Pass): boolean =>
  [id, name, token].every((field) => typeof field === 'string');

const forgotten = (): DukesError =>
  new DukesError('guest-forgotten', 'The server no longer knows your guest.');

/** Who the player is on one server. All of a browser's tags and tabs are the same guest there. */
export class Account {
  /** The tag's latest ranked game. */
  lastScore?: Score;
  readonly online: Online;
  readonly http: string;
  readonly #pocket: Pocket<Passes>;
  readonly #draft: Pocket<string | null>;

  constructor(online: Online, http: string) {
    this.online = online;
    this.http = http;
    this.#pocket = new Pocket(
      ['guest', http],
      online.tag.storage.enabled,
      ({ present, former }) => (!present || isPass(present)) && former.every(isPass),
    );
    this.#draft = new Pocket(['name', http], online.tag.storage.enabled, (name) => typeof name === 'string');
  }

  get guest(): Pass | null {
    return this.#pocket.value?.present ?? null;
  }

  get former(): Pass[] {
    return this.#pocket.value?.former ?? [];
  }

  /** False if the guest will be forgotten with the page. */
  get remembered(): boolean {
    return this.#pocket.stored;
  }

  /** False once the tag names another server, or none. */
  get inUse(): boolean {
    return findAccount(this.online) === this;
  }

  /** The name that the site gives its player, if any. */
  get givenName(): string | null {
    return this.online.tag.settings.given('playerName');
  }

  /** A name that the player has typed, which the guest is yet to take. */
  get draft(): string | null {
    return this.#draft.value;
  }

  set draft(name: string | null) {
    this.#draft.value = name;
  }

  /** The guest, made now if there is none. */
  async enrol(name = this.givenName ?? (this.draft?.trim() || undefined)): Promise<Pass> {
    return (
      this.guest ??
      this.#pocket.alone(async () => {
        const pass = this.guest ?? (await request(this.http, 'POST /guests', { body: { name } }));
        // Without locks, another tab may have been quicker.
        return this.guest ?? this.#become(pass);
      })
    );
  }

  /** Asks as the guest. One that the server no longer knows is set aside. */
  async ask<Route extends keyof Routes>(route: Route, question?: Question<Route>): Promise<Answer<Route>> {
    const { guest } = this;
    if (!guest) throw forgotten();
    const { token } = guest;
    try {
      return await request(this.http, route, question, token);
    } catch (error) {
      if (!isRefusal(error, 401)) throw error;
      if (this.guest?.token === token) this.#put(null);
      throw forgotten();
    }
  }

  /** Checks the guest with the server, and learns of a name that was changed elsewhere. */
  async refresh(): Promise<void> {
    const guest = await this.ask('GET /me');
    this.#update(guest);
    const name = this.givenName;
    // A name that the server will not take is no reason not to play.
    if (name && name !== guest.name) await this.rename(name).catch(() => {});
  }

  /** Deletes a save. It is no fault that another device has done so already. */
  async discard(id: string): Promise<void> {
    await this.ask('DELETE /saves/:id', { id }).catch((error: unknown) => {
      if (!isRefusal(error, 404)) throw error;
    });
  }

  async rename(name: string): Promise<void> {
    const { draft } = this;
    if (this.guest) this.#update(await this.ask('PUT /me', { body: { name } }));
    else await this.enrol(name);
    if (draft !== null && draft === this.draft) this.draft = null;
  }

  async renewCode(): Promise<void> {
    const { id } = await this.enrol();
    this.#update({ id, ...(await this.ask('POST /me/recovery-code')) });
  }

  async recover(recoveryCode: string): Promise<void> {
    const pass = await request(this.http, 'POST /guests/recover', { body: { recoveryCode } });
    this.draft = null;
    this.#become({ ...pass, recoveryCode });
  }

  async returnTo(pass: Pass): Promise<void> {
    this.#become({ ...pass, ...(await request(this.http, 'GET /me', {}, pass.token)) });
    this.draft = null;
  }

  #become(pass: Pass): Pass {
    if (!isPass(pass)) throw new DukesError('server-unreachable', `No game is served at ${this.http}.`);
    this.#put(pass);
    return pass;
  }

  #update(news: Partial<Pass>): void {
    const { guest } = this;
    if (guest && guest.id === news.id) this.#become({ ...guest, ...news });
  }

  #put(present: Pass | null): void {
    const former = [this.guest ?? [], this.former].flat().filter(({ id }) => id !== present?.id);
    this.#pocket.value = { present, former };
    this.online.changed$.next();
  }
}

/** The account on the server that the tag names now. Throws `bad-attribute`. */
export function accountOf(online: Online): Account {
  const { http } = addressOf(online.tag.settings.get('server') ?? '');
  const name = `account ${http} ${online.tag.storage.enabled}`;
  return (online.kept[name] ??= new Account(online, http)) as Account;
}

/** Null where `server` is missing or unsound. */
export function findAccount(online: Online): Account | null {
  try {
    return accountOf(online);
  } catch {
    return null;
  }
}

/** A guest that the server knows, to enter a room as. */
export async function guestOf(online: Online): Promise<{ token: string; name: string }> {
  const account = accountOf(online);
  const { tag } = online;
  await tag.language.load(['account']);
  if (account.guest) {
    await account.refresh().catch((error: DukesError) => {
      if (error.code === 'server-unreachable') throw error;
      if (error.code === 'guest-forgotten') tag.notify(tag.explain(error));
    });
  }
  const { token, name } = await account.enrol();
  return { token, name: account.givenName ?? name };
}
