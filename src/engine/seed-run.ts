import type { Flag, SimulationRequest } from './simulation.ts';

const SEED = 'balance';

/**
 * `--games` and `--seed`, for a game that the advisor plays alone on a run of seeds. `counts` says, for
 * the help, what `--games` counts.
 */
export function seedRun(game: string, counts: string, byDefault: number, max: number) {
  const flags: Record<string, Flag> = {
    games: { takes: 'number', effect: `${counts}; by default ${byDefault}` },
    seed: { takes: 'text', effect: `begins every seed; by default "${SEED}"` },
  };
  function read({ players, flags: typed }: SimulationRequest): {
    games: number;
    seed: string;
    seeds: string[];
  } {
    if (players.length) throw new Error(`${game} takes no players, but was given "${players[0]}".`);
    const games = typed.whole('games', 1, max) ?? byDefault;
    const seed = typed.text('seed') ?? SEED;
    return { games, seed, seeds: Array.from({ length: games }, (_, index) => `${seed}-${index}`) };
  }
  return { flags, read };
}
