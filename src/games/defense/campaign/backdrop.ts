import type { Game } from '../../../engine/contract.ts';
import { startGame } from '../../../engine/play.ts';
import { ENDLESS, MISSIONS } from '../content/missions.ts';
import { createState } from '../rules/create.ts';
import { defenseRules } from '../rules/index.ts';
import { TOWERS } from '../rules/kinds.ts';
import type { Defense } from '../rules/types.ts';

/** Turns into the wave, by when the ogre is well on his way. */
const MOMENT = 420;

/** The battle behind the title screen: the ogre's wave, met by every kind of tower along its trails. */
export function backdrop(): Game<Defense> {
  const wood = MISSIONS[2];
  const waves = [{ ...wood.waves.at(-1)!, strength: 900 }];
  const plan = { ...wood, waves, unlocked: ENDLESS.unlocked, gold: 9000, food: 900 };
  const game = startGame<Defense>(
    { ...defenseRules, create: (setup) => createState(setup, plan) },
    { seed: 'title', difficulty: 'normal', mission: 3 },
  );
  const trail = game.snapshot().routes.flat();
  for (let step = 1; step < trail.length; step += 3) {
    const { x, y } = trail[step];
    game.dispatch({ type: 'build', kind: TOWERS[((step - 1) / 3) % 6], x, y: y + (step % 2 || -1) });
  }
  game.dispatch({ type: 'startWave' });
  game.step(MOMENT);
  return game;
}
