/** A game's progress, such as a campaign, as a server keeps it: as text. Equal progress has equal text. */
export interface SyncedProgress {
  /** Its text before anything is played. */
  blank: string;
  read(): Promise<string>;
  /** Does nothing if it is no longer what was `read`. Answers whether it is now `next`. */
  replace(read: string, next: string): Promise<boolean>;
  /** Calls back with its text whenever that may have changed. */
  onChange(listener: (text: string) => void): void;
  /** Throws if a text from elsewhere is not valid. */
  check(text: string): string;
  /** Both in one, or null if that would undo a choice of the player's. `common` is what they last agreed on. */
  merge(one: string, other: string, common: string): string | null;
  /** A headline and its details, by which the player can tell two copies apart. */
  describe(text: string): [string, string];
}
