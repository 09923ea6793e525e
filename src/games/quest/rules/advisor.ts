import { MONSTERS } from './enemies.ts';
import { solve } from './tactics.ts';
import type { QuestCommand, QuestState } from './types.ts';

/** What a player can see or count: neither the seed nor the random generator. */
export type AdvisorView = Pick<QuestState, 'numbers' | 'phase' | 'hero' | 'enemy' | 'duel' | 'keys'>;

/** An advisor remembers the fights that it has solved, so it serves one table of numbers only. */
export function createAdvisor(): (view: AdvisorView) => QuestCommand {
  const solved: Record<string, ReturnType<typeof solve>> = {};
  return ({ numbers, phase, hero, enemy, duel, keys }) => {
    if (phase === 'choosing') return { type: 'choose', hero };
    if (phase === 'combat') {
      const rate = (solved[`${hero} ${enemy}`] ??= solve({ numbers, hero, enemy }));
      return { type: 'act', action: rate(duel)[0].action };
    }
    if (keys.length === MONSTERS.length) return { type: 'castle' };
    // A monster whose key is won has nothing more to give.
    return { type: keys.some((key) => key === enemy) ? 'move' : 'fight' };
  };
}
