import type { Field } from '../rules/types.ts';

/** The parts of the plan, in the order of their tabs and number keys. A small box shows one at a time. */
export const GROUPS = ['fields', 'market', 'court', 'dice', 'war'] as const;

export type Group = (typeof GROUPS)[number];

export const GROUP_FIELDS: Record<Group, Field[]> = {
  fields: ['food', 'plant'],
  market: ['buy', 'sell'],
  court: ['gift', 'service'],
  dice: ['wager'],
  war: [],
};
