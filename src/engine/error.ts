/** A fault in what a person gave us. `message` is English; the tag words `code` and `facts` for its player. */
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
