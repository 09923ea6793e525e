import type { RandomState } from '../../../engine/random.ts';
import type { Cell, DefenseCommand } from './commands.ts';
import type { DefenseEvent } from './events.ts';
import type {
  BONUSES,
  BuildingKind,
  Difficulty,
  EnemyKind,
  HeroKind,
  Landscape,
  Line,
  Power,
  RaiderKind,
  SoldierKind,
} from './kinds.ts';
import type { Progress } from './progress.ts';
import type { Numbers } from './statistics.ts';
import type {
  Cost,
  DefenseSnapshot,
  Health,
  Mover,
  Point,
  QuestView,
  ShotView,
  SpellView,
  WaveRecord,
} from './view.ts';

export type { DefenseCommand, DefenseEvent, DefenseSnapshot };

export interface DefenseSetup {
  seed: string;
  difficulty: Difficulty;
  mission: number | 'endless';
  /** Left out, it is what a player would usually have by this mission. */
  progress?: Progress;
  /** Several seats hold one field together or, in a `duel`, a field each. */
  players?: number;
  duel?: boolean;
  /** A scenario's whole table, in place of the mission's. */
  numbers?: Numbers;
  /** Only a room sets it: it is no option of a script's or a scenario's. */
  isMatch?: true;
  /** Only a page sets it, for a player who found nobody online. */
  isPractice?: true;
}

/** What technology adds, in percent. */
export type Bonus = Record<(typeof BONUSES)[number], number>;

export interface Wave {
  strength: number;
  groups: { kind: EnemyKind; count: number; entry: number; at: number; every: number }[];
}

export interface Building extends Cell, Health {
  id: number;
  kind: BuildingKind;
  seat: number;
  levels: Partial<Record<Line, number>>;
  spent: Cost;
  /** Like every timer here, the turns left. */
  reload: number;
  stun: number;
}

/** A soldier or a hero. */
export interface Fighter extends Mover {
  kind: SoldierKind | HeroKind;
  /** For a fallen phoenix, the turns until it rises. */
  reload: number;
  /** The id of the enemy that it is after, or 0. */
  foe: number;
}

export interface Enemy extends Mover {
  kind: EnemyKind;
  strength: number;
  /** How far off the middle of each cell it walks, so that a crowd does not go in single file. */
  lane: Point;
  flying: boolean;
  reload: number;
  slow: number;
  burn: number;
  poison: number;
  /** The damage of each pulse of burning and of poison. */
  heat: number;
  venom: number;
  /** Turns until its next trick, and how many it has left. */
  trick: number;
  charges: number;
  /** The id of the lich that it guards, or 0. */
  master: number;
  /** What is left of its ward, and whether it still charges. Only those on foot in an onslaught have either. */
  ward?: number;
  charging?: boolean;
}

/** Whom a kill is credited to. A hero counts as a soldier. */
export type Source = 'tower' | 'soldier' | 'power';

export interface Shot extends ShotView {
  /** The id of the enemy that it follows, or 0. */
  target: number;
  /** None, if it did its work when it was fired. */
  damage: number;
  radius: number;
  air: boolean;
  source: Source;
}

export interface Spell extends SpellView {
  force: number;
}

/** Attackers that a rival has paid for. */
export type Raid = Partial<Record<RaiderKind, number>>;

export interface Field {
  castle: Health;
  /** Both in order of `id`. */
  buildings: Building[];
  enemies: Enemy[];
  shots: Shot[];
  spells: Spell[];
  /** Turns in a row with enemies and no defender. */
  undefended: number;
  ending: DefenseSnapshot['ending'];
  score: number;
  quest: QuestView | null;
  /** The wave being fought is the last. */
  history: WaveRecord[];
  /** Sent here with the wave being fought or last beaten, and with the next. */
  raids: [Raid, Raid];
  /** Each field has its own generator, so that the same play gives the same battle on any of them. */
  random: RandomState;
}

/** What it takes to reverse an order. */
export interface Deed extends Cost {
  /** The building or fighter that the order made or changed, or 0. */
  id: number;
  /** That building as it was, if it stood before. */
  was: Building | null;
  armed: SoldierKind | null;
  rally: Cell;
}

export interface Kingdom extends Cost {
  field: number;
  brought: DefenseSnapshot['brought'];
  bonus: Bonus;
  unlocked: DefenseSnapshot['unlocked'];
  rally: Cell;
  army: Fighter[];
  weapons: Record<SoldierKind, number>;
  experience: Record<HeroKind, number>;
  cooldowns: Record<Power, number>;
  deeds: Deed[];
  ready: boolean;
  /** Gold that sending attackers has added to its wage. */
  plunder: number;
}

export interface DefenseState {
  seed: string;
  turn: number;
  difficulty: Difficulty;
  mission: number | 'endless';
  landscape: Landscape;
  map: string[];
  waves: Wave[];
  numbers: Numbers;
  phase: 'building' | 'battle';
  wave: number;
  /** Turns played of this wave. */
  clock: number;
  lastId: number;
  fields: Field[];
  /** By seat. */
  kingdoms: Kingdom[];
  /** An online duel, from which a seat may resign. Snapshots leave it out, since earlier pages would. */
  isMatch?: true;
  /** The advisor plays every seat but the first, in place of the people that a quick match did not find. */
  isPractice?: true;
}

export interface Defense {
  setup: DefenseSetup;
  state: DefenseState;
  command: DefenseCommand;
  snapshot: DefenseSnapshot;
  event: DefenseEvent;
}
