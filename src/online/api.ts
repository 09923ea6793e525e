/**
 * The server's HTTP routes. Bodies are JSON, a guest's token goes in `Authorization: Bearer …`, and a refusal
 * is a `Failure` with a status of 400 or more.
 */
export interface Routes {
  'GET /health': { answer: { status: 'ok'; protocol: number; rules: Record<string, number> } };

  /** The token and the recovery code are shown this once: the server keeps only their hashes. */
  'POST /guests': { body: { name?: string }; answer: Guest & { token: string; recoveryCode: string } };
  /** Gives this device a token of its own. Other devices keep theirs. */
  'POST /guests/recover': { body: { recoveryCode: string }; answer: Guest & { token: string } };
  'GET /me': { answer: Guest };
  'PUT /me': { body: { name: string }; answer: Guest };
  /** The code before it stops working. */
  'POST /me/recovery-code': { answer: { recoveryCode: string } };

  'GET /saves': { answer: { saves: Kept[] } };
  'GET /saves/:id': { answer: Kept & { text: string } };
  /**
   * Replaces the copy of that `mode` and `slot` whose id is `base`. If that copy is gone, or there are others,
   * they stay and this one is kept beside them: `rivals` lists them. Each write has a new id.
   */
  'POST /saves': {
    body: { mode: string; slot: string; text: string; base: string | null };
    answer: { saved: Kept; rivals: Kept[] };
  };
  'DELETE /saves/:id': { answer: object };

  /**
   * Takes `?board=`, `?day=` (UTC, today by default) and `?limit=`.
   * With a token, `you` marks its row, which is added if it is below the limit.
   */
  'GET /leaderboard': { answer: { day: string } & Partial<Record<Board, Ranked[]>> };
  /** `replay` is the text of a finished solo game's replay. The server plays it again before it answers. */
  'POST /scores': {
    body: { board: 'endless' | 'daily'; replay: string };
    answer: { score: number; best: number; rank: number };
  };
}

export interface Failure {
  /** A stable code. */
  reason: string;
  message: string;
}

export interface Guest {
  id: string;
  name: string;
}

export interface Kept {
  id: string;
  /** A game's mode, or `campaign` for defense's progress. */
  mode: string;
  slot: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  size: number;
}

/** Ratings in two-player conquest and in defense duels; waves beaten alone and in co-op; turns to win the daily map. */
export const BOARDS = ['conquest', 'duel', 'endless', 'coop', 'daily'] as const;
export type Board = (typeof BOARDS)[number];

export interface Ranked {
  rank: number;
  name: string;
  score: number;
  you?: true;
}
