import { DukesError } from '../../engine/error.ts';
import type { SaveSummary } from '../../protocol/api.ts';
import type { SyncedProgress } from '../../runtime/synced-progress.ts';
import type { Account } from './guest.ts';
import { Pocket } from './pocket.ts';
import { isRefusal } from './request.ts';

/** The `mode` under which the server keeps heirlooms. The slot is the game's mode. */
export const CAMPAIGN = 'campaign';
/** Rounds before giving way to a device or a tab that keeps writing. */
const ROUNDS = 4;

/** One of the server's copies. It has no text if that is damaged, or from a newer release. */
export type Copy = SaveSummary & { text: string | null };

/** Keeps one heirloom alike in this browser and on the server. Only the player's choice takes anything away. */
export class Sync {
  /** This device's text, as last read. */
  mine?: string;
  /** The server's copies, while they cannot be merged with this device's. */
  rivals: Copy[] = [];
  fault?: DukesError;
  readonly heirloom: SyncedProgress;
  readonly #account: Account;
  readonly #slot: string;
  /** By guest, the text that this device and the server last agreed on. */
  readonly #common: Pocket<Record<string, string>>;

  constructor(account: Account, slot: string, heirloom: SyncedProgress) {
    const { tag } = account.online;
    this.heirloom = heirloom;
    this.#account = account;
    this.#slot = slot;
    const sound = (texts: Record<string, string>): boolean => Object.values(texts).every(heirloom.check);
    this.#common = new Pocket(['common', account.http, tag.storage.key, slot], account.remembered, sound);
  }

  /** Never rejects: see `fault`. */
  run(): Promise<void> {
    return this.#inTurn(async () => {});
  }

  /** Makes `text` the one campaign, in place of the copies that the player was shown and no others. */
  choose(text: string): Promise<void> {
    const { mine, rivals } = this;
    return this.#inTurn(async (guest) => {
      if ((await this.heirloom.read()) !== mine) return;
      // The server comes first, so that a failure there leaves this device as it was.
      await this.#upload(text, rivals);
      if (await this.heirloom.replace(mine, text)) this.#agree(guest, text);
    });
  }

  #inTurn(first: (guest: string) => Promise<void>): Promise<void> {
    return this.#common.alone(async () => {
      const { guest, online } = this.#account;
      if (!guest) return;
      try {
        await first(guest.id);
        for (let round = 1; !(await this.#round(guest.id)); round++)
          if (round === ROUNDS) throw new DukesError('refused-busy', 'The campaign keeps changing.');
        this.fault = undefined;
      } catch (error) {
        this.fault = error instanceof DukesError ? error : new DukesError('unexpected', String(error));
      }
      online.changed$.next();
    });
  }

  /** Answers false if either side changed meanwhile. */
  async #round(guest: string): Promise<boolean> {
    const { heirloom } = this;
    const mine = (this.mine = await heirloom.read());
    const copies = await this.#download();
    if (!copies) return false;
    const common = this.#common.value?.[guest] ?? heirloom.blank;
    const merged = copies.reduce<string | null>(
      (sum, { text }) => sum && text && heirloom.merge(sum, text, common),
      mine,
    );
    this.rivals = merged ? [] : copies;
    if (!merged) return true;
    if (merged !== mine) {
      this.mine = merged;
      if (!(await heirloom.replace(mine, merged))) return false;
    }
    const kept = copies.length ? copies.length === 1 && copies[0].text === merged : merged === heirloom.blank;
    if (!kept && !(await this.#upload(merged, copies))) return false;
    this.#agree(guest, merged);
    return true;
  }

  /** Null if a copy was replaced between being listed and being read. */
  async #download(): Promise<Copy[] | null> {
    const { saves } = await this.#account.ask('GET /saves');
    const copies: Copy[] = [];
    for (const kept of saves.filter(({ mode, slot }) => mode === CAMPAIGN && slot === this.#slot)) {
      try {
        const { text } = await this.#account.ask('GET /saves/:id', { id: kept.id });
        copies.push({ ...kept, text: this.#checked(text) });
      } catch (error) {
        if (isRefusal(error, 404)) return null;
        throw error;
      }
    }
    return copies;
  }

  #checked(text: string): string | null {
    try {
      return this.heirloom.check(text);
    } catch {
      return null;
    }
  }

  /** Writes before it deletes. Answers whether the new copy is then the only one. */
  async #upload(text: string, replaced: Copy[]): Promise<boolean> {
    const body = { mode: CAMPAIGN, slot: this.#slot, text, base: replaced[0]?.id ?? null };
    const { rivals } = await this.#account.ask('POST /saves', { body });
    const spent = rivals.filter((rival) => replaced.some(({ id }) => id === rival.id));
    for (const { id } of spent) await this.#account.discard(id);
    return spent.length === rivals.length;
  }

  #agree(guest: string, text: string): void {
    this.#common.value = { ...this.#common.value, [guest]: text };
  }
}
