import { TaskQueue } from '../../engine/task-queue.ts';

/** Milliseconds that a lock is held after its task, since other tabs see `localStorage` a moment late. */
const LOCK_LINGER_MS = 100;

/** One small value that the tabs of a browser share. Where it may not be stored, it lasts as long as the tag. */
export class GuestStorage<Value> {
  readonly #itemName: string;
  readonly #isValid: (value: Value) => boolean;
  readonly #queue = new TaskQueue();
  #persistent: boolean;
  #inMemory: Value | null = null;

  constructor(key: string[], persistent: boolean, isValid: (value: Value) => boolean) {
    this.#itemName = `dukes-online:${JSON.stringify(key)}`;
    this.#persistent = persistent;
    this.#isValid = isValid;
    try {
      if (persistent) localStorage.getItem(this.#itemName);
    } catch {
      this.#persistent = false;
    }
  }

  /** Whether the value will outlive the page. */
  get persistent(): boolean {
    return this.#persistent;
  }

  /** Null if there is no value, or a damaged one. */
  read(): Value | null {
    if (!this.#persistent) return this.#inMemory;
    try {
      const value = JSON.parse(localStorage.getItem(this.#itemName) ?? 'null');
      return value && this.#isValid(value) ? value : null;
    } catch {
      return null;
    }
  }

  write(value: Value): void {
    this.#inMemory = value;
    try {
      if (this.#persistent) localStorage.setItem(this.#itemName, JSON.stringify(value));
    } catch {
      this.#persistent = false;
    }
  }

  /** Runs one task on the value at a time, across tabs too if the browser has locks. */
  withLock<T>(task: () => Promise<T>): Promise<T> {
    return this.#queue.run(async () => {
      const release = await this.#acquireLock();
      return task().finally(release);
    });
  }

  /** Resolves to the function that releases the lock. */
  #acquireLock(): Promise<() => void> {
    return new Promise((resolve) => {
      const goWithoutLock = (): void => resolve(() => {});
      if (!this.#persistent || !navigator.locks) return goWithoutLock();
      const hold = () => new Promise((release) => resolve(() => setTimeout(release, LOCK_LINGER_MS)));
      navigator.locks.request(this.#itemName, hold).catch(goWithoutLock);
    });
  }
}
