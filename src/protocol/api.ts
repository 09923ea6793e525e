import type { ApiRefusalReason } from './refusal.ts';

/**
 * The server's HTTP routes. Bodies are JSON, a guest's token goes in `Authorization: Bearer …`, and a refusal
 * is an `ErrorBody` with a status of 400 or more.
 */
export interface Routes {
  'GET /health': { answer: { status: 'ok'; protocol: number; rules: Record<string, number> } };

  /** The token and the recovery code are sent only this once: the server keeps only their hashes. */
  'POST /guests': { body: { name?: string }; answer: Guest & { token: string; recoveryCode: string } };
  /** Gives this device a token of its own. Other devices keep theirs. */
  'POST /guests/recover': { body: { recoveryCode: string }; answer: Guest & { token: string } };
  'GET /me': { answer: Guest };
  /** Refused as `name-locked` for a while after a moderator has chosen the name. */
  'PUT /me': { body: { name: string }; answer: Guest };
  /** Erases the guest, with its tokens, saves, ratings and scores. */
  'DELETE /me': { answer: object };
  /** The previous code stops working. */
  'POST /me/recovery-code': { answer: { recoveryCode: string } };

  'GET /saves': { answer: { saves: SaveSummary[] } };
  'GET /saves/:id': { answer: SaveSummary & { text: string } };
  /**
   * Replaces the copy of that `mode` and `slot` whose id is `base`. If that copy is gone, or there are others,
   * they stay and this one is kept beside them: `rivals` lists them. Each write has a new id.
   */
  'POST /saves': {
    body: { mode: string; slot: string; text: string; base: string | null };
    answer: { saved: SaveSummary; rivals: SaveSummary[] };
  };
  'DELETE /saves/:id': { answer: object };

  /**
   * Takes `?board=`, `?day=` (UTC, today by default) and `?limit=`.
   * Each board's rows are under its name. With a token, `you` marks the guest's row, which is added if it
   * is below the limit.
   */
  'GET /leaderboard': { answer: Leaderboards };
  /** A seed on which only this guest can rank, from any device and at any time. The board's game must have `issuesSeeds`. */
  'POST /seeds': { body: { board: string }; answer: { seed: string } };
  /**
   * `replay` is the text of a finished solo game's replay. The server plays it again before it answers. It refuses
   * a seed issued to another guest as `not-your-seed`, and a copy or near copy of another's game as `already-claimed`.
   */
  'POST /scores': {
    body: { board: string; replay: string };
    answer: { score: number; best: number; rank: number };
  };
}

export interface ErrorBody {
  reason: ApiRefusalReason;
  message: string;
}

export interface Guest {
  id: string;
  name: string;
}

/** The `mode` under which a game's progress, such as a campaign, is saved. The slot is then the game's mode. */
export const PROGRESS_SAVE_MODE = 'campaign';

export interface SaveSummary {
  id: string;
  /** A game's mode, or one of its `Hosting.saveModes`. */
  mode: string;
  slot: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  size: number;
}

export type Leaderboards = { day: string } & { [board: string]: LeaderboardRow[] | undefined };

export interface LeaderboardRow {
  rank: number;
  name: string;
  score: number;
  you?: true;
}
