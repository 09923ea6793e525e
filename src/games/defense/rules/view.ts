import type { Snapshot } from '../../../engine/contract.ts';
import type { Cell } from './commands.ts';
import type {
  BuildingKind,
  Difficulty,
  EnemyKind,
  HeroKind,
  Landscape,
  Line,
  Power,
  SoldierKind,
  TowerKind,
} from './kinds.ts';
import type { Progress } from './progress.ts';
import type { Numbers } from './statistics.ts';
import type { Bonus, Raid } from './types.ts';

/** A place in units: `CELL` to a cell. */
export interface Point {
  x: number;
  y: number;
}

export interface Cost {
  gold: number;
  food: number;
}

export interface Health {
  hp: number;
  maxHp: number;
}

export interface BuildingView extends Cell, Health {
  id: number;
  kind: BuildingKind;
  seat: number;
  /** From 0. A tower has the three tower lines; any other building has `level`. */
  levels: Partial<Record<Line, number>>;
  /** In units, with any watchtower's help; a watchtower's own is how far it helps. Otherwise 0. */
  range: number;
  /** Silenced by a boss. */
  stunned: boolean;
  /** On building and upgrading it. */
  spent: Cost;
}

/** `dx` and `dy` are the step of the last turn, so that drawing can interpolate. */
export interface Mover extends Point, Health {
  id: number;
  dx: number;
  dy: number;
  /** Trading blows, or battering a building. */
  fighting: boolean;
}

export interface EnemyView extends Mover {
  kind: EnemyKind;
  flying: boolean;
  poisoned: boolean;
  burning: boolean;
  slowed: boolean;
  shielded: boolean;
  /** Each is there only while it is true, and so only in a mission on hard: see `numbers.onslaught`. */
  warded?: true;
  charging?: true;
}

export interface SoldierView extends Mover {
  kind: SoldierKind;
  seat: number;
}

/** A fallen hero has no `hp`, and is back for the next building phase. */
export interface HeroView extends Mover {
  kind: HeroKind;
  seat: number;
  level: number;
  experience: number;
  /** The experience that brings the next level, or null at the last. */
  nextLevel: number | null;
}

/** Archers' and rangers' shots count as `archery`; mages' and sorceresses' as `magic`. */
export type ShotKind = TowerKind | 'breath';

export interface ShotView {
  kind: ShotKind;
  /** From the shooter to where the target now is. Lightning has a further point for each leap. */
  path: Point[];
  /** The turns at which it left and at which it lands or, for lightning, fades. */
  fired: number;
  lands: number;
}

/** A power that is still at work on the ground. */
export interface SpellView extends Point {
  power: Power;
  radius: number;
  until: number;
}

export interface QuestView {
  /**
   * Worded as `defense.quest.<kind>`, with `{goal}`. `unscathed` and `noLosses` must hold for the first `goal`
   * waves, and `fewTowers` until only the `spared` waves are left.
   */
  kind:
    | 'unscathed'
    | 'farms'
    | 'mines'
    | 'walls'
    | 'noLosses'
    | 'powerKills'
    | 'soldierKills'
    | 'fewTowers'
    | 'hoard';
  goal: number;
  /** The last waves, in which `fewTowers` no longer holds. Where it is missing, that is one. */
  spared?: number;
  count: number;
  state: 'open' | 'met' | 'failed';
  reward: Cost;
}

/** One wave's figures, for the last screen's chart. */
export interface WaveRecord {
  wave: number;
  slain: number;
  castle: number;
  /** Gold that the wave brought in. */
  earned: number;
}

/** The seat's own kingdom, on its battlefield. */
export interface DefenseSnapshot extends Snapshot {
  mode: 'defense';
  seed: string;
  mission: number | 'endless';
  difficulty: Difficulty;
  /** The battlefield on show, as events name it. */
  field: number;
  /** The seats of the game, and how many of them hold this field. */
  players: number;
  allies: number;
  /** In a duel, what the seat has sent for the rival's next wave. Otherwise null. */
  sent: Raid | null;
  landscape: Landscape;
  /** Rows of `GROUND` letters. The same array for the whole game. */
  map: readonly string[];
  phase: 'building' | 'battle';
  /** The wave being fought or, in a building phase, the last one beaten. */
  wave: number;
  /** Null when they never end. */
  waves: number | null;
  /**
   * Null after the last. It counts what a rival has sent. `entries` are the cells that it will come in by:
   * `walkers` on foot, and `fliers` by air.
   */
  nextWave: {
    enemies: { kind: EnemyKind; count: number }[];
    entries: Cell[];
    walkers: Cell[];
    fliers: Cell[];
  } | null;
  /** Enemies of this wave that have yet to come in. */
  coming: number;
  ending: 'victory' | 'castle-fell' | 'army-lost' | 'resigned' | null;
  score: number;

  gold: number;
  food: number;
  /** What beating the next wave will pay, as things stand. */
  income: Cost;
  rally: Cell;
  /** The seat has asked for the next wave, and waits for the others. */
  ready: boolean;
  /** By kind, from 0. */
  weapons: Record<SoldierKind, number>;
  /** Of every hero, summoned or not. */
  experience: Record<HeroKind, number>;
  /** The technology and experience that the battle began with, which decide whether it counts for a campaign. */
  brought: Pick<Progress, 'tech' | 'heroes'>;
  armyLimit: number;
  /** `cooldown` is the turns left of `period`. A power is `known` while one of its heroes stands. */
  powers: { power: Power; known: boolean; cooldown: number; period: number; radius: number }[];
  /** What may be built, recruited, summoned or cast here. */
  unlocked: (BuildingKind | SoldierKind | HeroKind | Power)[];
  /** Orders that `undo` can still take back. */
  undoable: number;
  /** What `undo` would cost, and the cell that it needs free to put a sold building back. */
  undo: { cost: Cost; needs: Cell | null } | null;
  quest: QuestView | null;
  /** The game's statistics, and what technology adds to them. `preview.ts` reads them. */
  numbers: Numbers;
  bonus: Bonus;

  castle: Cell & Health;
  /** The six kinds that shoot; `buildings` has all others. */
  towers: BuildingView[];
  buildings: BuildingView[];
  soldiers: SoldierView[];
  heroes: HeroView[];
  enemies: EnemyView[];
  shots: ShotView[];
  spells: SpellView[];
  /** From each entry to the castle, as ground enemies would walk now. A building on one gets battered. */
  routes: Cell[][];
  history: WaveRecord[];
}
