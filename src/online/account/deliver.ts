import { createRandom } from '../../engine/random.ts';
import type { SaveSummary } from '../../protocol/api.ts';
import type { Account, Credentials } from './account.ts';
import type { OutboxItem, SaveContent } from './outbox-item.ts';
import { OwnCopies } from './own-copies.ts';
import { isRefusal, type Answer } from './request.ts';

export type Receipt =
  ({ kind: 'score'; name: string } & Answer<'POST /scores'>) | { kind: 'save'; hasOtherCopy: boolean };

const sizeOf = (text: string): number => new Blob([text]).size;

/** Its size in bytes, which the server lists, and a hash: a generator's first state is one of its seed. */
export const fingerprintOf = (text: string): string => `${sizeOf(text)}:${createRandom(text).state().join()}`;

/** Sends one item as its own guest. Doing so twice leaves the server as doing so once does. */
export async function deliver(
  account: Account,
  guest: Credentials,
  item: OutboxItem,
  text: string,
): Promise<Receipt> {
  if (item.kind === 'save') return deliverSave(account, guest, item, text);
  // The board shows the guest's name, so the guest first takes any that the game has been given.
  if (guest.id === account.guest?.id) await account.refresh();
  const answer = await account.requestAs(guest, 'POST /scores', {
    body: { board: item.board, replay: text },
  });
  return { ...answer, kind: 'score', name: (account.find(guest.id) ?? guest).name };
}

async function deliverSave(
  account: Account,
  guest: Credentials,
  { mode, slot, base, fingerprints }: SaveContent,
  text: string,
): Promise<Receipt> {
  /** Whether an earlier try left this copy, though its answer never came. */
  async function isTwin({ id, size }: SaveSummary): Promise<boolean> {
    if (!fingerprints.some((known) => known.startsWith(`${size}:`))) return false;
    try {
      const copy = await account.requestAs(guest, 'GET /saves/:id', { id });
      return fingerprints.includes(fingerprintOf(copy.text));
    } catch (error) {
      if (isRefusal(error, 404)) return true;
      throw error;
    }
  }

  const { saved, rivals } = await account.requestAs(guest, 'POST /saves', {
    body: { mode, slot, text, base },
  });
  account.instances.get(OwnCopies, account).set(guest.id, saved);
  let hasOtherCopy = false;
  for (const rival of rivals) {
    if (await isTwin(rival)) await account.deleteSave(rival.id, guest);
    else hasOtherCopy = true;
  }
  return { kind: 'save', hasOtherCopy };
}
