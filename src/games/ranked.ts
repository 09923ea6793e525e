import { startGame } from '../engine/play.ts';
import { randomSeed } from '../engine/random.ts';
import type { Ranking } from '../online/account/games.ts';
import { playDaily } from '../runtime/daily.ts';
import type { Services } from '../runtime/services.ts';
import { ENDLESS_OPTIONS } from './defense/online.ts';
import type { DefenseSnapshot } from './defense/rules/view.ts';

const terms = ({ mission, difficulty, brought }: DefenseSnapshot): string =>
  JSON.stringify([mission, difficulty, brought]);

function playEndless(services: Services): Promise<void> {
  const { tag, games, launcher } = services;
  return launcher.enqueue(async () => {
    const module = await games.load('defense');
    const game = startGame(module.rules, { ...ENDLESS_OPTIONS, seed: randomSeed() });
    const signature = tag.settings.signature(module, ENDLESS_OPTIONS);
    launcher.begin({ module, game }, { signature, restart: () => playEndless(services) });
  });
}

/** The solo games that have a leaderboard. Only a tag with `server` downloads this. */
export const RANKINGS: Ranking[] = [
  {
    board: 'daily',
    mode: 'conquest',
    counts: (game) => /^daily-\d{4}-\d\d-\d\d$/.test(game.seed) && game.snapshot().outcome === 'won',
    play(services) {
      services.tag.settings.switchMode('conquest');
      return playDaily(services);
    },
  },
  {
    board: 'endless',
    mode: 'defense',
    counts: (game, { rules }) =>
      terms(game.snapshot() as DefenseSnapshot) ===
      terms(startGame(rules, { ...ENDLESS_OPTIONS, seed: game.seed }).snapshot() as DefenseSnapshot),
    play: playEndless,
  },
];
