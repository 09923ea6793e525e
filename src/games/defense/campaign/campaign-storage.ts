import { writeDraft } from '../../../runtime/saves/write-draft.ts';
import type { Services } from '../../../runtime/services.ts';
import { itemName } from '../../../runtime/storage-key.ts';

export interface RecordChange {
  /** Undefined leaves the record as it is. */
  text: string | undefined;
  /** Whether to keep a copy of the old text. */
  backUp: boolean;
}

/** Holds a campaign's text, without parsing it. */
export interface CampaignStorage {
  /** Leaves a battle's result for the next `update`. It is synchronous, since the page may be closing. */
  addDraft(text: string): void;
  /** Reads and writes as one step. `change` is given the record, if there is one, and the drafts added since. */
  update(change: (record: string | null, drafts: string[]) => RecordChange): Promise<void>;
}

/** Stores the campaign under the tag's storage key, apart from its saves. */
export const browserStorage = (
  { tag: { storage }, saves }: Services,
  recordName: string,
): CampaignStorage => ({
  addDraft(text) {
    // The time sorts the drafts, and the random part keeps two tabs' names apart.
    const name = `${Date.now()}${Math.random()}`;
    // A failure is ignored here: the result is also in memory, and `update` reports it if storage is full.
    if (storage.enabled) writeDraft(itemName(storage.key, recordName), name, { text });
  },
  update: (change) =>
    saves.use((games) =>
      games.amend(recordName, (stored, drafts) => {
        const draftTexts = drafts.map((draft) => String(draft.text));
        const { text, backUp } = change(stored && String(stored.text), draftTexts);
        return [text, backUp];
      }),
    ),
});
