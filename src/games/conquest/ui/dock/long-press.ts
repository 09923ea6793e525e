/** A touch held this many milliseconds is a long press. */
const LONG_PRESS = 450;

/** Tells a long press on a button from a tap or a click. */
export class LongPress {
  #touchedAt: number | null = null;

  /**
   * Listens to the button's `pointerdown`, `pointerleave` and `keydown`. It marks the button under a finger with
   * `data-held`, since browsers disagree on when one is `:active`.
   */
  readonly track = ({ type, pointerType, timeStamp, currentTarget }: PointerEvent): void => {
    const held = type === 'pointerdown' && pointerType === 'touch';
    (currentTarget as Element).toggleAttribute('data-held', held);
    // A lifted finger leaves the button before the click comes.
    if (type !== 'pointerleave') this.#touchedAt = held ? timeStamp : null;
  };

  /** Ends the press with its click, and returns whether it was long. */
  end(click: Event): boolean {
    const wasLong = this.#touchedAt !== null && click.timeStamp - this.#touchedAt >= LONG_PRESS;
    this.#touchedAt = null;
    return wasLong;
  }
}
