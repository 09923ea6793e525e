/**
 * Holds at most one instance of each class, made on first use. It gives state a lifetime, that of a tag or of
 * a game in play, without the lower layers having to know the class.
 */
export class Instances {
  readonly #byClass = new Map<unknown, unknown>();

  /** The arguments are used by the first call only. */
  get<T, Args extends unknown[]>(type: new (...args: Args) => T, ...args: Args): T {
    if (!this.#byClass.has(type)) this.#byClass.set(type, new type(...args));
    return this.#byClass.get(type) as T;
  }
}
