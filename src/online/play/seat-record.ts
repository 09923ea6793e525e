import { isRecord, isWhole } from '../../engine/guards.ts';
import { ignoringFailure } from '../../runtime/saves/ignoring-failure.ts';
import { itemName } from '../../runtime/storage-key.ts';
import type { TagContext } from '../../runtime/tag-context.ts';

/** A seat in a game that was under way. It is stored as it is, so its fields keep their names. */
export interface SeatRecord {
  version: 1;
  server: string;
  match: string;
  room: string;
  ticket: string;
  seed: string;
  seat: number;
}

const TEXT_FIELDS = ['server', 'match', 'room', 'ticket', 'seed'];

const isSeatRecord = (value: unknown): value is SeatRecord =>
  isRecord(value) &&
  value.version === 1 &&
  isWhole(value.seat, 0, Infinity) &&
  TEXT_FIELDS.every((field) => typeof value[field] === 'string');

const itemOf = ({ storage }: TagContext): string => itemName(storage.key, 'seat');

/** Null if there is none, or a damaged one. */
export function readSeatRecord(tag: TagContext): SeatRecord | null {
  if (!tag.storage.enabled) return null;
  const stored = ignoringFailure((): unknown => JSON.parse(localStorage.getItem(itemOf(tag)) ?? 'null'));
  return isSeatRecord(stored) ? stored : null;
}

/** Where storage fails, the way back lasts as long as the page. */
export function writeSeatRecord(tag: TagContext, record: SeatRecord | null): void {
  if (!tag.storage.enabled) return;
  ignoringFailure(() =>
    record ? localStorage.setItem(itemOf(tag), JSON.stringify(record)) : localStorage.removeItem(itemOf(tag)),
  );
}
