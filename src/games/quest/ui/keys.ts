import type { QuestCommand, QuestSnapshot } from '../rules/types.ts';

/** The number keys between fights. In the other phases they follow the list of heroes or of actions. */
export const TRAVEL_KEYS = { fight: 1, move: 2, castle: 3 };

/** What a number key, counted from 1, orders now. */
export function commandForKey(
  { phase, heroes, actions }: QuestSnapshot,
  key: number,
): QuestCommand | undefined {
  const index = key - 1;
  if (phase === 'choosing') return heroes[index] ? { type: 'choose', hero: heroes[index].kind } : undefined;
  if (phase === 'combat') return actions[index] ? { type: 'act', action: actions[index].action } : undefined;
  if (key === TRAVEL_KEYS.fight) return { type: 'fight' };
  if (key === TRAVEL_KEYS.move) return { type: 'move' };
  if (key === TRAVEL_KEYS.castle) return { type: 'castle' };
  return undefined;
}
