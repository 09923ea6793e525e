/** A choice between copies that only the player can make. */
export interface ProgressConflict {
  /** The keys of the strings that explain it, and that ask whether the player is sure. */
  question: string;
  warning: string;
  /** What each choice would leave: first this device's, then that of each of the server's copies. */
  outcomes: string[];
}

/** One profile's progress in a game, such as a campaign, as a server keeps it: as text. Equal progress has equal text. */
export interface SyncedProgress {
  /** Its text before anything is played. */
  blank: string;
  read(): Promise<string>;
  /** Does nothing if it is no longer what was `read`. Answers whether it is now `next`. */
  replace(read: string, next: string): Promise<boolean>;
  /** Adds the progress of another profile. Adding it again changes nothing. */
  add(text: string): Promise<void>;
  /** Calls back with its text whenever that may have changed. */
  onChange(listener: (text: string) => void): void;
  /** Throws if a text from elsewhere is not valid. */
  check(text: string): string;
  /** All in one, unless that would undo a choice of the player's. `common` is what they last agreed on. */
  merge(local: string, copies: string[], common: string): string | ProgressConflict;
  /** A headline and its details, by which the player can tell two copies apart. */
  describe(text: string): [string, string];
}
