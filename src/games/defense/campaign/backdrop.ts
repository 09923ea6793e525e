import type { Game } from '../../../engine/contract.ts';
import { startGame } from '../../../engine/play.ts';
import { ENDLESS, MISSIONS } from '../content/missions.ts';
import { createState } from '../rules/create.ts';
import { defenseRules } from '../rules/index.ts';
import { TOWERS } from '../rules/kinds.ts';
import type { Defense } from '../rules/types.ts';

const OGRE_MISSION = 3;
/** Turns into the wave, by when the ogre is well on his way. */
export const BACKDROP_TURNS = 420;
/** Steps of the route from one tower to the next. */
const TOWER_SPACING = 3;

/** The battle behind the title screen: the ogre's wave, met by every kind of tower along its routes. */
export function backdrop(): Game<Defense> {
  const mission = MISSIONS[OGRE_MISSION - 1];
  const waves = [{ ...mission.waves.at(-1)!, strength: 900 }];
  const plan = { ...mission, waves, unlocked: ENDLESS.unlocked, gold: 9000, food: 900 };
  const game = startGame<Defense>(
    { ...defenseRules, create: (setup) => createState(setup, plan) },
    { seed: 'title', difficulty: 'normal', mission: OGRE_MISSION },
  );
  const steps = game.snapshot().routes.flat();
  steps
    .filter((_, step) => step % TOWER_SPACING === 1)
    .forEach(({ x, y }, index) => {
      const side = index % 2 === 0 ? 1 : -1;
      game.dispatch({ type: 'build', kind: TOWERS[index % TOWERS.length], x, y: y + side });
    });
  game.dispatch({ type: 'startWave' });
  return game;
}
