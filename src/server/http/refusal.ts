/** Why a request may be refused, with the status that goes with it. */
const STATUS = {
  'bad-request': 400,
  'bad-token': 401,
  'bad-origin': 403,
  'not-found': 404,
  'bad-recovery-code': 404,
  'bad-method': 405,
  'too-slow': 408,
  'already-claimed': 409,
  'update-needed': 409,
  'too-large': 413,
  'quota-full': 413,
  'not-json': 415,
  'bad-replay': 422,
  'not-ranked': 422,
  'other-day': 422,
  'replay-differs': 422,
  unfinished: 422,
  'not-won': 422,
  'too-long': 422,
  'too-fast': 429,
  'server-fault': 500,
  busy: 503,
  'database-down': 503,
} as const;

export type Reason = keyof typeof STATUS;

/** Thrown anywhere under a route, it becomes the answer. */
export class Refusal extends Error {
  readonly reason: Reason;
  readonly status: number;
  readonly headers: Record<string, string>;

  constructor(reason: Reason, message: string, headers: Record<string, string> = {}) {
    super(message);
    this.reason = reason;
    this.status = STATUS[reason];
    this.headers = headers;
  }
}
