import type { EnemyNumbers } from './number-types.ts';
import type { EnemyKind, MonsterKind } from './types.ts';

export const percent = (amount: number, share: number): number => Math.floor((amount * share) / 100);

interface Enemy {
  numbers: EnemyNumbers;
  /** Its heavy move is a breath, which ignores Defend. */
  breathes?: boolean;
  /** The percent chance that a light attack deals double. */
  critical?(numbers: EnemyNumbers): number;
  /** The health with which it rises, once. */
  rise?(numbers: EnemyNumbers): number;
  /** The health that it gains by dealing this damage. */
  drain?(numbers: EnemyNumbers, damage: number): number;
}

/**
 * Each enemy but the Dragon is a monster, and guards one of the keys that open the Castle.
 *
 * To add a monster:
 * 1. Name it in `MonsterKind` in types.ts, and give it an entry here. A new kind of trait is played in combat.ts.
 * 2. Draw it in ui/art/characters.ts, and give it a `--tint` in ui/summary.css.
 * 3. Add who.<kind>, knack.<kind>, art.<kind> and chronicle.quest.<kind> to each locales/<language>/quest.json.
 *    Reword refused.missing-keys there, and sage.castle and legend.goal in quest-help.json: they count the keys.
 * 4. Stored games must play on without it, and `version` must not rise. So let reader.ts accept a `numbers.enemies`
 *    that lacks the new kind, and have the rules take a game's monsters from that table, not from this one.
 * 5. Add it to `KEYS` in the tests' support.js, run `npm test -- test/games/quest`, and update docs/quest.md.
 */
export const ENEMIES: Readonly<Record<EnemyKind, Enemy>> = {
  goblin: {
    numbers: {
      maxHp: 150,
      light: 30,
      heavy: 100,
      heavyChance: 10,
      rest: 0,
      patience: 2,
      trait: 30,
      curse: 10,
    },
    critical: ({ trait }) => trait,
  },
  skeleton: {
    numbers: { maxHp: 90, light: 40, heavy: 90, heavyChance: 15, rest: 0, patience: 2, trait: 50, curse: 10 },
    rise: ({ maxHp, trait }) => percent(maxHp, trait),
  },
  vampire: {
    numbers: {
      maxHp: 100,
      light: 25,
      heavy: 70,
      heavyChance: 10,
      rest: 0,
      patience: 3,
      trait: 30,
      curse: 10,
    },
    drain: ({ trait }, damage) => percent(damage, trait),
  },
  dragon: {
    numbers: { maxHp: 180, light: 45, heavy: 90, heavyChance: 25, rest: 1, patience: 4, trait: 0 },
    breathes: true,
  },
};

export const ENEMY_KINDS = Object.keys(ENEMIES) as readonly EnemyKind[];
export const MONSTERS: readonly MonsterKind[] = ENEMY_KINDS.filter((kind) => kind !== 'dragon');
