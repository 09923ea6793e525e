/** Milliseconds before the first attempts. The last is kept to, so that a page is back soon after its server. */
const DELAYS_MS = [200, 1000, 2000, 3000];
/** About ten minutes' worth. Attempts are counted and not timed, since a suspended page makes none. */
const MAX_ATTEMPTS = 200;

/** Spaces the attempts to reconnect. */
export class Backoff {
  #attempts = 0;
  #timer?: ReturnType<typeof setTimeout>;

  /** Answers false, and schedules nothing, once the attempts are used up. */
  schedule(attempt: () => void): boolean {
    if (this.#attempts >= MAX_ATTEMPTS) return false;
    const delay = DELAYS_MS[Math.min(this.#attempts++, DELAYS_MS.length - 1)];
    // The delay varies, so that a server's pages do not all come back at once.
    this.#timer = setTimeout(attempt, delay * (0.75 + Math.random() / 2));
    return true;
  }

  cancel(): void {
    clearTimeout(this.#timer);
  }

  reset(): void {
    this.#attempts = 0;
  }
}
