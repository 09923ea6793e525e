import { isRecord } from '../../../engine/guards.ts';
import type { Store } from '../../../runtime/store.ts';
import type { Dukedom } from '../rules/types.ts';

/** Stores something that the player has half done beside the game, marked with the year that it belongs to. */
export function keepNote(store: Store<Dukedom>, key: string, note: object): void {
  if (store.playable) store.extras.set({ [key]: { ...note, turn: store.snapshot$.value.turn } });
}

/** What was kept for the year on show, if anything. Its fields may be damaged. */
export function readNote(store: Store<Dukedom>, key: string): Record<string, unknown> | undefined {
  const note = store.extras.get(key);
  return isRecord(note) && note.turn === store.snapshot$.value.turn ? note : undefined;
}
