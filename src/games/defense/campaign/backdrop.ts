import type { Game } from '../../../engine/contract.ts';
import { startGame } from '../../../engine/play.ts';
import { defenseRules } from '../rules/index.ts';
import { usualProgress } from '../rules/progress.ts';
import type { Defense } from '../rules/types.ts';

/** Turns into the first wave, by when both trails are in use. */
const MOMENT = 380;

/** The battle behind the title screen: the advisor's first defences, with shots in the air. */
export function backdrop(): Game<Defense> {
  const setup = { seed: 'title', difficulty: 'hard', mission: 3, progress: usualProgress(3) } as const;
  const game = startGame(defenseRules, setup);
  for (
    let order;
    game.snapshot().phase === 'building' && (order = game.suggest()) && game.dispatch(order).ok;
  );
  game.step(MOMENT);
  for (let left = 100; left-- && game.snapshot().shots.length < 2;) game.step();
  return game;
}
