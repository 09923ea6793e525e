/** Milliseconds that a lock is held after its work, since other tabs see `localStorage` a moment late. */
const SETTLING = 100;

/** One small value that the tabs of a browser share. Where it may not be stored, it lasts as long as the tag. */
export class Pocket<Value> {
  readonly #name: string;
  readonly #sound: (value: Value) => boolean;
  #stored: boolean;
  #value: Value | null = null;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(name: string[], stored: boolean, sound: (value: Value) => boolean) {
    this.#name = `dukes-online:${JSON.stringify(name)}`;
    this.#stored = stored;
    this.#sound = sound;
    try {
      if (stored) localStorage.getItem(this.#name);
    } catch {
      this.#stored = false;
    }
  }

  /** Whether the value will outlive the page. */
  get stored(): boolean {
    return this.#stored;
  }

  get value(): Value | null {
    if (!this.#stored) return this.#value;
    try {
      const value = JSON.parse(localStorage.getItem(this.#name) ?? 'null');
      return value && this.#sound(value) ? value : null;
    } catch {
      return null;
    }
  }

  set value(value: Value) {
    this.#value = value;
    try {
      if (this.#stored) localStorage.setItem(this.#name, JSON.stringify(value));
    } catch {
      this.#stored = false;
    }
  }

  /** Keeps other work on the value out until `task` is done: other tabs' too, given locks. */
  alone<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(() => this.#lock()).then((release) => task().finally(release));
    this.#queue = result.catch(() => {});
    return result;
  }

  #lock(): Promise<() => void> {
    return new Promise((granted) => {
      const without = (): void => granted(() => {});
      if (!this.#stored || !navigator.locks) return without();
      navigator.locks
        .request(this.#name, () => new Promise((done) => granted(() => setTimeout(done, SETTLING))))
        .catch(without);
    });
  }
}
