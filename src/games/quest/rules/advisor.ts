import { curseOf, type Match } from './combat.ts';
import { missingKeys } from './fight.ts';
import { solve, type Rating } from './tactics.ts';
import type { Duel, MonsterKind, QuestCommand, QuestState } from './types.ts';

/** What a player can see or count: neither the seed nor the random generator. */
export type AdvisorView = Pick<QuestState, 'numbers' | 'phase' | 'hero' | 'enemy' | 'duel' | 'keys'>;

/** Rates the actions on offer, best first. It remembers the fights that it has solved, so it serves one table of numbers only. */
export function createRater(): (view: Match & { duel: Duel }) => Rating[] {
  const solved: Record<string, ReturnType<typeof solve>> = {};
  return ({ numbers, hero, enemy, keys, duel }) => {
    const match = { numbers, hero, enemy, keys: [...keys] };
    return (solved[`${hero} ${enemy} ${curseOf(match)}`] ??= solve(match))(duel);
  };
}

/** The monsters to fight next. Where each key rouses the rest, the hardest hitter is best met first. */
export function quarry(view: Pick<QuestState, 'numbers' | 'keys'>): MonsterKind[] {
  const { enemies } = view.numbers;
  const missing = missingKeys(view);
  if (!missing.some((kind) => enemies[kind].curse)) return missing;
  const hardest = Math.max(...missing.map((kind) => enemies[kind].heavy));
  return missing.filter((kind) => enemies[kind].heavy === hardest);
}

export function createAdvisor(rate = createRater()): (view: AdvisorView) => QuestCommand {
  return (view) => {
    if (view.phase === 'choosing') return { type: 'choose', hero: view.hero };
    if (view.phase === 'combat') return { type: 'act', action: rate(view)[0].action };
    const wanted = quarry(view);
    if (!wanted.length) return { type: 'castle' };
    return { type: wanted.some((kind) => kind === view.enemy) ? 'fight' : 'move' };
  };
}
