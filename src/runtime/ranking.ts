import { randomSeed } from '../engine/random.ts';
import type { Services } from './services.ts';

export interface RankedStart {
  seed: string;
  /** The guest that the server issued the seed to. */
  guest?: string;
  /** What to tell the player once the game has begun. */
  note?: string;
}

export interface RankingServer {
  /** The name that the boards show for the player, if they have one yet. */
  playerName(): string | undefined;
  /** Never rejects: a game can always be played. */
  start(board: string): Promise<RankedStart>;
}

/** How a game that may be ranked reaches the tag's server, of which the game itself knows nothing. */
export class Ranking {
  #server: RankingServer = { playerName: () => undefined, start: async () => ({ seed: randomSeed() }) };

  get server(): RankingServer {
    return this.#server;
  }

  connect(server: RankingServer): void {
    this.#server = server;
  }
}

export const rankingServer = ({ instances }: Services): RankingServer => instances.get(Ranking).server;
