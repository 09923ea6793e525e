import type {
  BuildingKind,
  Difficulty,
  EnemyKind,
  HeroKind,
  Line,
  Power,
  RaiderKind,
  SoldierKind,
  TowerKind,
} from './kinds.ts';
import type { Cost } from './view.ts';

// The shape of `../content/numbers.ts`. Distances are in units, times in turns, shares in percent.

export interface Arms {
  damage: number;
  range: number;
  /** Turns from one blow to the next. */
  reload: number;
  /** Turns that a shot is in the air. A fighter with none fights hand to hand, and holds its foe. */
  flight: number;
  /** How far a shot bursts or, for lightning, leaps. */
  radius: number;
  air: boolean;
}

export interface EnemyStats {
  hp: number;
  /** Units a turn. */
  pace: number;
  damage: number;
  reload: number;
  reach: number;
  /** Gold, score and experience for slaying it. */
  bounty: number;
  /** What the castle loses when it gets in. */
  harm: number;
  /** The share that it stops of blows, stones and arrows. */
  armour: number;
  /** The share that it stops of magic. */
  resist: number;
  /** The share that it stops of an arrow's damage, after armour. */
  shield: number;
  /** Health regained each pulse. */
  regen: number;
  /** How often it can use its trick. For a rival, the blows that it spends on raiding. */
  charges: number;
  /** Turns between tricks. */
  period: number;
  /** Turns that the ogre's stomp stuns, or that the wyrm stays on the ground. */
  lasts: number;
  /** Skeletons raised at once, or targets of one breath. */
  count: number;
  /** How far a stomp or a landing is felt, or a rival turns aside. */
  radius: number;
  /** The damage of a stomp to walls, or of a landing to all around. */
  force: number;
}

/** Each step adds `gain` percent of the first value, and costs its percentage of the thing's price. */
export interface UpgradeSteps {
  gain: number;
  costs: number[];
}

/**
 * What a mission adds on hard. Enemies on foot come charging and warded, and walls and gates can be neither built
 * nor repaired in battle.
 */
export interface Onslaught {
  /** What charging adds to the pace. No fighter can hold a charge: it lasts until a building stops it. */
  charge: number;
  /** The damage from soldiers that breaks a ward, as a share of its bearer's health. Nothing else wears it. */
  ward: number;
  /** The share of the towers' damage that a ward stops. */
  stops: number;
}

export interface Numbers {
  castle: number;
  buildings: Record<BuildingKind, Cost & { hp: number }>;
  towers: Record<TowerKind, Arms>;
  /** `burn` and `poison` are the share of a shot's damage dealt each pulse; `fade` is what a leap keeps. */
  effects: Record<
    'slow' | 'slowLasts' | 'burn' | 'burnLasts' | 'poison' | 'poisonLasts' | 'leaps' | 'fade',
    number
  >;
  lines: Record<Line, UpgradeSteps>;
  /** How far a watchtower helps, and the range that it adds. Its level raises both. */
  watch: { range: number; gain: number };
  /** Food from a farm and gold from a mine, each wave. */
  yields: { farm: number; mine: number };
  /** Paid for every wave beaten. */
  wage: Cost;
  /** The share of what was spent that selling returns, and that repairing a ruin would cost. */
  refund: number;
  repair: number;

  fighters: Record<SoldierKind | HeroKind, Cost & Arms & { hp: number; armour: number; pace: number }>;
  armyLimit: number;
  /** How far from the rally point fighters go after a foe. */
  leash: number;
  weapons: UpgradeSteps;
  /** `levels` is the experience for level 2 and on. Heroes learn from kills in `sight`. */
  heroes: { gain: number; levels: number[]; sight: number; rebirth: number };
  /** `force` is the health given or taken each pulse, for as long as the power `lasts`. */
  powers: Record<Power, { period: number; radius: number; lasts: number; force: number }>;

  enemies: Record<EnemyKind, EnemyStats>;
  /** What a step off the road costs in an enemy's choice of way, against 100 on it. */
  offRoad: number;
  /** Turns after a wave's last arrival from which nothing holds it up any more. */
  patience: number;
  /** Turns that a field may be without defenders before it is lost. */
  grace: number;
  /** Enemies' strength and the first purse. */
  difficulties: Record<Difficulty, { strength: number; gold: number }>;
  /** What each lap of endless's waves adds: to strength, compounded, and to the count. */
  endless: { strength: number; count: number };
  /** What each ally after the first adds: to the waves' strength and count, and to every seat's yields. */
  allies: { strength: number; count: number; income: number };
  /**
   * A duel's waves lack `mercy` of their strength, which leaves gold for attacking, and each gains `strength` on
   * the one before. What a rival has sent comes in from turn `at` of a wave, for as long as it `lasts`.
   */
  duel: { mercy: number; strength: number; at: number; lasts: number };
  /** One attacker's price, what it adds to its sender's wage, the first wave that it joins, and the most in one. */
  raiders: Record<RaiderKind, { gold: number; income: number; from: number; most: number }>;
  onslaught?: Onslaught;
}
