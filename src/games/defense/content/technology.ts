import type { DefenseSnapshot } from '../rules/view.ts';

/** Three branches of three: walls, magic and legend. */
export const TECHS = [
  'masonry',
  'bastions',
  'engineering',
  'firestorm',
  'stormcraft',
  'attunement',
  'drill',
  'stewardship',
  'legend',
] as const;

export type Tech = (typeof TECHS)[number];
export type Bonus =
  'wallHp' | 'castleHp' | 'towerDamage' | 'soldierHp' | 'powerDamage' | 'cooldown' | 'income';

export interface Technology {
  /** In laurels. */
  cost: number;
  needs: Tech | null;
  unlocks?: DefenseSnapshot['unlocked'];
  /** Per cent more or, for `cooldown`, per cent less. */
  bonus?: Partial<Record<Bonus, number>>;
}

export const TECHNOLOGY: Record<Tech, Technology> = {
  masonry: { cost: 1, needs: null, bonus: { wallHp: 50 } },
  bastions: { cost: 2, needs: 'masonry', bonus: { castleHp: 30, wallHp: 25 } },
  engineering: { cost: 3, needs: 'bastions', bonus: { towerDamage: 10 } },
  // It brings its caster too, so that it is of use however early it is learnt.
  firestorm: { cost: 1, needs: null, unlocks: ['firestorm', 'sorceress', 'teleport'] },
  stormcraft: { cost: 2, needs: 'firestorm', bonus: { powerDamage: 30 } },
  attunement: { cost: 3, needs: 'stormcraft', bonus: { cooldown: 25 } },
  drill: { cost: 1, needs: null, bonus: { soldierHp: 20 } },
  stewardship: { cost: 2, needs: 'drill', bonus: { income: 15 } },
  legend: { cost: 3, needs: 'stewardship', unlocks: ['phoenix'] },
};
