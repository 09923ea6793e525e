// A stand-in: this folder should learn these facts from the games that it is handed. Each game states them in its
// own online.ts.

export const MATCHES: Record<string, { mode: 'conquest' | 'defense'; least: number; most: number }> = {
  conquest: { mode: 'conquest', least: 2, most: 8 },
  coop: { mode: 'defense', least: 2, most: 4 },
  duel: { mode: 'defense', least: 2, most: 2 },
};
export type MatchKind = string;

export type RoomOptions = {
  players: number;
  seats: number;
  seed: string | null;
  difficulty: string;
  rules: string;
  gridWidth: number;
  gridHeight: number;
  neutrals: number;
  turnDuration: number;
};

export const BOARDS = ['conquest', 'duel', 'endless', 'coop', 'daily'] as const;
export type Board = string;
