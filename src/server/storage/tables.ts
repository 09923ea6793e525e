import type { Kysely } from 'kysely';

/** The tables as the last migration leaves them. Times are milliseconds since 1970. */
export interface Tables {
  guests: { id: string; name: string; recovery_hash: string; created_at: number; changed_at: number };
  tokens: { hash: string; guest_id: string; created_at: number };
  saves: {
    id: string;
    guest_id: string;
    mode: string;
    slot: string;
    saved_at: number;
    size: number;
    text: string;
  };
  /** Ratings and best scores alike. `day` is empty unless the board is daily. */
  standings: { board: string; day: string; guest_id: string; score: number; reached_at: number };
  /** What each rated match did to each of its two players. */
  results: { match_hash: string; guest_id: string; rating: number; gain: number; settled_at: number };
  /** Who first sent each solo game. */
  claims: { replay_hash: string; guest_id: string; claimed_at: number };
  /** A sample of the orders of each claimed game on a seed that anyone may play. */
  fingerprints: {
    seed_hash: string;
    claimed_at: number;
    replay_hash: string;
    guest_id: string;
    sample: string;
  };
  /** When each guest last used a token or the recovery code, to within a day. */
  visits: { guest_id: string; seen_at: number };
  bans: { guest_id: string; banned_at: number };
  /** Guests whose name a moderator chose. */
  name_locks: { guest_id: string; locked_until: number };
  /** Each open room. Only the holder of its `lease` may write to it, and nobody else may take it before the time. */
  rooms: { id: string; lease: string; leased_until: number };
  /** A room's checkpoint at position 0, and then the turns and commands since. */
  room_log: { room_id: string; position: number; text: string };
}

export type Queries = Kysely<Tables>;
export type Dialect = 'sqlite' | 'mysql';

export interface Database {
  dialect: Dialect;
  queries: Queries;
  isNewFile?: boolean;
}
