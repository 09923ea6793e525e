/** An error in outside input. `message` is English; the tag builds a translated one from `wording` and `facts`. */
export class DukesError extends Error {
  override readonly name = 'DukesError';
  readonly code: string;
  readonly facts: Record<string, string | number>;
  /** Names the translated sentence. It is the `code`, unless that code has several causes. */
  readonly wording: string;

  constructor(code: string, message: string, facts: Record<string, string | number> = {}, wording = code) {
    super(message);
    this.code = code;
    this.facts = facts;
    this.wording = wording;
  }
}

export const asDukesError = (thrown: unknown): DukesError =>
  thrown instanceof DukesError
    ? thrown
    : new DukesError('unexpected', String(thrown), { cause: String(thrown) });
