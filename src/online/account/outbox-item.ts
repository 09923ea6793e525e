import { DukesError } from '../../engine/error.ts';
import { isRecord } from '../../engine/guards.ts';

export interface ScoreContent {
  kind: 'score';
  board: string;
  /** The player's name in the game, for a guest who is yet to be made. */
  name?: string;
  /** As the page reckons it, if it can. The server works out its own. */
  score?: number;
}

export interface SaveContent {
  kind: 'save';
  mode: string;
  slot: string;
  /** The server's copy that it replaces. */
  base: string | null;
  /** Of its own text, and of the unsent saves that it took the place of. Any of them may have arrived unanswered. */
  fingerprints: string[];
}

/**
 * A `held` item waits for the player's word, and a `waiting` one is sent by itself. A `stalled` one needs something
 * to change, and is tried once a visit. A `refused` one is never sent again.
 */
export type ItemState = 'held' | 'waiting' | 'stalled' | 'refused';

/** All about something that is to be sent, but for its text. Times are milliseconds since 1970. */
export type OutboxItem = (ScoreContent | SaveContent) & {
  id: string;
  /** Null if it was made before there was a guest. It then belongs to the next. */
  guest: string | null;
  madeAt: number;
  /** Characters of its text. */
  size: number;
  state: ItemState;
  failures: number;
  retryAt: number;
  /** From the server's `Retry-After`. */
  notBefore: number;
  error?: Pick<DukesError, 'code' | 'message' | 'wording'>;
};

export const errorOf = ({ error }: OutboxItem): DukesError | undefined =>
  error && new DukesError(error.code, error.message, {}, error.wording);

/** The key of the string that says why a score has no rank. One that can still be sent may yet get one. */
export const unrankedKey = (item?: OutboxItem): string =>
  item && item.state !== 'refused' ? 'ranks.not-yet' : 'ranks.refused';

export function isItem(value: unknown): value is OutboxItem {
  if (!isRecord(value)) return false;
  const { kind, id, state, board, mode, slot, fingerprints } = value;
  const texts = kind === 'score' ? [id, state, board] : [id, state, mode, slot];
  return (
    (kind === 'score' || (kind === 'save' && Array.isArray(fingerprints))) &&
    texts.every((field) => typeof field === 'string') &&
    ['madeAt', 'size', 'failures', 'retryAt', 'notBefore'].every((field) => Number.isFinite(value[field]))
  );
}
