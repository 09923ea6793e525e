// Looks for a game's progress in the browser's storage, without downloading the game.
import type { DukesError } from '../../engine/error.ts';
import { progressRecordName } from '../../runtime/profiles.ts';
import type { Services } from '../../runtime/services.ts';
import { itemName, NO_STORAGE } from '../../runtime/storage-key.ts';
import { ignoringFailure } from '../../runtime/saves/ignoring-failure.ts';
import type { Account } from './account.ts';
import { GuestStorage } from './guest-storage.ts';

/** The texts that this device and the server last agreed on, by `commonKey`. */
export const commonTexts = (
  { http, persistent }: Account,
  storageKey: string,
  mode: string,
  check: (text: string) => unknown = Boolean,
): GuestStorage<Record<string, string>> =>
  new GuestStorage(['common', http, storageKey, mode], persistent, (texts) =>
    Object.values(texts).every(check),
  );

export const commonKey = (guestId: string, profile: string): string => guestId + (profile && `:${profile}`);

/** Undefined if the profile has none. Its `text` is missing while a result is yet to be merged into it. */
export async function storedProgress(
  { tag, saves }: Services,
  mode: string,
  profile: string,
): Promise<{ text?: string } | undefined> {
  const name = progressRecordName(mode, profile);
  const drafts = itemName(tag.storage.key, name);
  const items = (tag.storage.enabled && ignoringFailure(() => Object.keys(localStorage))) || [];
  if (items.some((item) => item.startsWith(drafts))) return {};
  try {
    return await saves.use((games) => games.read({ kind: 'slot', mode: name, name: '' }));
  } catch (error) {
    const { code } = error as DukesError;
    if (code === 'damaged-entry') return {};
    if (code === 'no-save' || NO_STORAGE.includes(code)) return undefined;
    throw error;
  }
}

/** Whether another page of the site, with a storage key of its own, has progress that no guest has ever synced. */
export async function hasProgressElsewhere({ tag, games }: Services, account: Account): Promise<boolean> {
  if (!account.guest || !account.persistent) return false;
  const keys = await (await account.openDatabase()).keys();
  return keys.some((item) => {
    const [key, name, kind]: string[] = ignoringFailure(() => JSON.parse(item)) ?? [];
    const mode = Object.keys(games.list).find((each) => name === progressRecordName(each, ''));
    return mode && kind === 'slot' && key !== tag.storage.key && !commonTexts(account, key, mode).read();
  });
}
