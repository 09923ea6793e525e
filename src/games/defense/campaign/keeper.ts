import { itemName } from '../../../runtime/storage-key.ts';
import { writeDraft } from '../../../runtime/saves/drafts.ts';
import type { Services } from '../../../runtime/services.ts';

/** Where a campaign's text is kept. A keeper never looks inside it. */
export interface Keeper {
  /** Leaves a finished mission for the next `amend`, at once: the page may be closing. */
  post(deed: string): void;
  /**
   * Reads and writes as one step. `change` is given the record, if there is one, and the deeds posted since.
   * It answers with any new text, and with whether the old is to be set aside rather than lost.
   */
  amend(
    change: (record: string | null, deeds: string[]) => [text: string | undefined, aside: boolean],
  ): Promise<void>;
}

const RECORD = 'defense-campaign';

/** Keeps it in the browser, under the tag's storage key and apart from its saves. */
export const browserKeeper = ({ tag: { storage }, saves }: Services): Keeper => ({
  post(text) {
    // Named so that deeds sort by time, and two tabs' never meet.
    const name = `${Date.now()}${Math.random()}`;
    // If this fails, the ledger holds the deed too, and says so if the database has no room either.
    if (storage.enabled) writeDraft(itemName(storage.key, RECORD), name, { text });
  },
  amend: (change) =>
    saves.amend(RECORD, (held, drafts) =>
      change(
        held && String(held.text),
        drafts.map(({ text }) => String(text)),
      ),
    ),
});
