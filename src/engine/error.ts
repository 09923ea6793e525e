/** An error in outside input. `message` is English; the tag builds a translated one from `code` and `facts`. */
export class DukesError extends Error {
  override readonly name = 'DukesError';
  readonly code: string;
  readonly facts: Record<string, string | number>;

  constructor(code: string, message: string, facts: Record<string, string | number> = {}) {
    super(message);
    this.code = code;
    this.facts = facts;
  }
}

export const asDukesError = (thrown: unknown): DukesError =>
  thrown instanceof DukesError
    ? thrown
    : new DukesError('unexpected', String(thrown), { cause: String(thrown) });
