import { GamePiece } from '../../../ui/piece.ts';
import type { Dukedom } from '../rules/types.ts';

/** A picture of the reign. It waits for its own strings, since the title screen shows one before any game. */
export class Worded extends GamePiece<Dukedom> {
  #worded = false;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.table.attempt(async () => {
      await this.table.language.need(['dukedom-estate']);
      this.#worded = true;
      this.requestUpdate();
    });
  }

  protected override shouldUpdate(): boolean {
    return this.#worded;
  }
}
