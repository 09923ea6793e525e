import type { Game } from '../../engine/contract.ts';
import type { GameModule } from '../../runtime/game-module.ts';
import type { Services } from '../../runtime/services.ts';
import type { Routes } from '../../protocol/api.ts';

/** A solo game that has a leaderboard. `src/games/ranked.ts` lists them. */
export interface Ranking {
  board: Routes['POST /scores']['body']['board'];
  mode: string;
  /** Whether a finished game of that mode is worth sending. The server has the last word. */
  counts(game: Game, module: GameModule): boolean;
  play(services: Services): Promise<void>;
}
