import { markOf } from '../../../runtime/mark.ts';
import type { Saves } from '../../../runtime/saves.ts';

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
export const browserKeeper = (saves: Saves): Keeper => ({
  post(text) {
    try {
      // Named so that deeds sort by time, and two tabs' never meet.
      const name = `${Date.now()}${Math.random()}`;
      if (saves.wanted) localStorage[markOf(saves.key, RECORD) + name] = JSON.stringify({ text });
    } catch {
      // The ledger holds the deed too, and says so if the database has no room either.
    }
  },
  amend: async (change) =>
    (await saves.archive()).amend(RECORD, (held, drafts) =>
      change(
        held && String(held.text),
        drafts.map(({ text }) => String(text)),
      ),
    ),
});
