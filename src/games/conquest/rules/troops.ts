import { TROOPS, type Numbers, type Troops } from './types.ts';

export const noTroops = (): Troops => ({ spearman: 0, knight: 0, catapult: 0 });

export const total = (troops: Troops): number => troops.spearman + troops.knight + troops.catapult;

/** The troops' health or damage, all added up. */
export function might(numbers: Numbers, troops: Troops, measure: 'health' | 'damage'): number {
  return TROOPS.reduce((sum, troop) => sum + troops[troop] * numbers.troops[troop][measure], 0);
}
