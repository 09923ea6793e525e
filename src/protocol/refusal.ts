import { DukesError } from '../engine/error.ts';

/** Why a request to one of the `Routes` may be refused, with the HTTP status for each reason. */
export const API_STATUSES = {
  'bad-request': 400,
  'bad-token': 401,
  'bad-origin': 403,
  banned: 403,
  'name-locked': 403,
  'not-found': 404,
  'bad-recovery-code': 404,
  'bad-method': 405,
  'too-slow': 408,
  'already-claimed': 409,
  'not-your-seed': 409,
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
  'database-full': 507,
} as const;

export type ApiRefusalReason = keyof typeof API_STATUSES;

/** Why a `JoinRequest` or a message to a room may be refused. */
export type RoomRefusalReason =
  | 'update-needed'
  | 'bad-message'
  | 'bad-terms'
  | 'too-large'
  | 'too-fast'
  | 'not-your-seat'
  | 'not-playing'
  | 'other-game'
  | 'room-full'
  | 'server-full'
  | 'bad-origin'
  /** The room was idle for too long, or broke. The connection is closed, and joining again creates a new room. */
  | 'room-closed'
  /** Another tab joined with the same ticket. */
  | 'replaced';

export type RefusalReason = ApiRefusalReason | RoomRefusalReason;

const STATUSES: Partial<Record<RefusalReason, number>> = {
  ...API_STATUSES,
  'other-game': 409,
  'room-full': 409,
  'server-full': 503,
};

/**
 * The server says no to an HTTP request. Thrown on the server, it becomes the response, and the page makes one
 * again from that response. Its `code` is the reason with `refused-` in front.
 */
export class Refusal extends DukesError {
  readonly reason: RefusalReason;
  readonly status: number;
  readonly headers: Record<string, string>;

  constructor(
    reason: RefusalReason,
    message: string = reason,
    {
      status,
      headers = {},
      wording,
    }: { status?: number; headers?: Record<string, string>; wording?: string } = {},
  ) {
    super(`refused-${reason}`, message, {}, wording);
    this.reason = reason;
    this.status = status ?? STATUSES[reason] ?? 400;
    this.headers = headers;
  }
}
