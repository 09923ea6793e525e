import { GameStore } from './game-store.ts';

/**
 * A game in which the page may give orders on the player's behalf. Those go straight to `game`, so that they are
 * recorded like any other, but are neither told to the host page nor refused aloud.
 */
export class AssistedStore extends GameStore {
  /** Shows such orders. During a live event there is no need, since a snapshot always follows. */
  refresh(): void {
    this.publish();
  }
}
