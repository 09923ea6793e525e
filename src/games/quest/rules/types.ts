import type { Snapshot } from '../../../engine/contract.ts';
import type { RandomState } from '../../../engine/random.ts';
import type { ACTION_IDS, DIFFICULTY_IDS, MOVES, PHASES, PLACES } from './codes.ts';
import type { HeroNumbers, Numbers } from './number-types.ts';

export type HeroKind = 'knight' | 'assassin' | 'wizard';
/** The lesser enemies. Each kind guards one key. enemies.ts says how to add one. */
export type MonsterKind = 'goblin' | 'skeleton' | 'vampire';
export type EnemyKind = MonsterKind | 'dragon';
export type Place = (typeof PLACES)[number];
export type Action = (typeof ACTION_IDS)[number];
export type Move = (typeof MOVES)[number];
export type Difficulty = (typeof DIFFICULTY_IDS)[number];
/** A quest that is over stays in `combat`, with the last round on show. */
export type Phase = (typeof PHASES)[number];
/** `poised`: the hero's next hit deals double. `risen`: the enemy has used its second life. */
export type Mark = 'defending' | 'invisible' | 'poised' | 'stunned' | 'risen';

export interface QuestSetup {
  seed: string;
  difficulty: Difficulty;
  /** `null` starts in the phase `choosing`. */
  hero: HeroKind | null;
  /** A scenario's whole table, in place of the difficulty's. */
  numbers?: Numbers;
}

export type QuestCommand = { seat?: number } & (
  | { type: 'choose'; hero: HeroKind }
  | { type: 'fight' }
  /** Without `to`, a random other place. */
  | { type: 'move'; to?: Place }
  /** Starts the fight with the Dragon at once. */
  | { type: 'castle' }
  /** One round: the hero's action and the enemy's answer. */
  | { type: 'act'; action: Action }
);

/** Why a command is refused. The engine adds `bad-command`, `unknown-seat` and `game-over`. */
export type Refusal =
  | 'unknown-command'
  | 'unknown-hero'
  | 'unknown-action'
  | 'unknown-place'
  | 'already-there'
  | 'not-enough-mana'
  | 'missing-keys'
  /** The command belongs to another phase than the present one, which the code names. */
  | 'awaiting-hero'
  | 'not-in-combat'
  | 'in-combat'
  /** `choose`, once there is a hero. */
  | 'hero-chosen';

/** One thing that happened in a round. A round lists them in order. */
export interface Blow {
  /** Who does it or, for `stunned`, `rise` and `fall`, whom it befalls. */
  by: 'hero' | 'enemy';
  /**
   * `hit` wounds the other side. `heal` and `drain` restore `by`. `guard` is Defend and `vanish` Invisibility.
   * `miss` is an attack on the invisible hero, `stunned` a lost turn, `rise` a second life and `fall` a death.
   */
  type: 'hit' | 'heal' | 'drain' | 'guard' | 'vanish' | 'miss' | 'stunned' | 'rise' | 'fall';
  /** The action or move that `by` chose for this round. */
  move: Action | Move;
  /** Damage dealt or health gained; else 0. */
  amount: number;
  /** What changed a hit. `pierced`: it ignored Defend. */
  twist: 'critical' | 'doubled' | 'halved' | 'pierced' | null;
  /** Both sides' health just after it. */
  heroHp: number;
  enemyHp: number;
}

/** The latest round. It outlasts a win, when `enemy` in the snapshot is already the next one. */
export interface Round {
  /** From 1 in each fight. */
  number: number;
  enemy: EnemyKind;
  action: Action;
  blows: Blow[];
  result: 'won' | 'lost' | null;
  /** The key that this round won. */
  key: MonsterKind | null;
}

/** A finished fight. */
export interface Fight {
  /** From 1 in each quest. */
  number: number;
  enemy: EnemyKind;
  place: Place | 'castle';
  rounds: number;
  /** The hero's health at its end, before the win restored it; 0 for a defeat. */
  hp: number;
  key: boolean;
}

export interface Totals {
  rounds: number;
  dealt: number;
  taken: number;
  /** By kind of enemy. */
  wins: Record<EnemyKind, number>;
}

/** All that one round hands to the next. */
export interface Duel {
  hp: number;
  mana: number;
  poised: boolean;
  enemyHp: number;
  risen: boolean;
  /** Light moves announced in a row, the present one too; 0 while a heavy one is announced. */
  calm: number;
}

export interface QuestState {
  seed: string;
  /** Accepted commands so far. */
  turn: number;
  difficulty: Difficulty;
  numbers: Numbers;
  phase: Phase;
  location: Place | 'castle';
  hero: HeroKind;
  enemy: EnemyKind;
  duel: Duel;
  keys: MonsterKind[];
  lastRound: Round | null;
  record: Fight[];
  totals: Totals;
  random: RandomState;
}

/** The enemy's announced move. */
export interface Intent {
  move: Move;
  damage: number;
  /** What it deals to a hero who defends. */
  defended: number;
  /** The percent chance that it is critical, and its damage then; both 0 where it cannot be. */
  criticalChance: number;
  criticalDamage: number;
}

/** What the enemy can do, beyond the move that it has announced. */
export interface Threat {
  light: number;
  heavy: number;
  /** The percent chance that the move after the announced one is heavy or, outside a fight, the usual chance. */
  heavyChance: number;
  /** The points that the hero's keys add to the usual chance; null for an enemy that keys do not rouse. */
  curse: number | null;
}

/** An action's button: what it would do now or, outside a fight, at the start of one. */
export interface ActionView {
  action: Action;
  cost: number;
  affordable: boolean;
  /** It would do nothing, so it is not offered. */
  futile: boolean;
  /** Damage to the enemy, already doubled for a poised hero. */
  damage: number;
  /** The health that it would really restore. */
  heal: number;
  /** The mark that it gives: `defending`, `invisible` or `stunned`. */
  mark: Mark | null;
  /** The damage of the enemy's answer, without a critical; 0 outside a fight. */
  taken: number;
  /** That damage if the answer is critical; 0 where it cannot be. */
  criticalTaken: number;
  /** Whether it would win the fight, surely lose it, or lose it only to a critical. */
  kills: boolean;
  fatal: boolean;
  risky: boolean;
}

export interface QuestSnapshot extends Snapshot {
  mode: 'quest';
  difficulty: Difficulty;
  phase: Phase;
  location: Place | 'castle';
  /** The four places, without the Castle. */
  places: Place[];
  /**
   * While `choosing`, the knight stands in. `defending`, `invisible` and `stunned` take effect within the round
   * that gives them, and stay listed until the next action.
   */
  hero: { kind: HeroKind; hp: number; maxHp: number; mana: number; maxMana: number; marks: Mark[] };
  /** `intent` is null outside a fight and once the quest is over. */
  enemy: { kind: EnemyKind; hp: number; maxHp: number; marks: Mark[]; intent: Intent | null; threat: Threat };
  /** The five actions, in the order of their number keys. */
  actions: ActionView[];
  /** The keys won, in order, and those still to win. */
  keys: MonsterKind[];
  missingKeys: MonsterKind[];
  /** Whether the hero has every key. */
  castleOpen: boolean;
  /** Rounds played in the present fight. */
  round: number;
  /** Cleared by every command but `act`. */
  lastRound: Round | null;
  /** The latest `RECORD_LENGTH` fights, oldest first. */
  record: Fight[];
  totals: Totals;
  /** Each hero's figures, for the chooser. */
  heroes: ({ kind: HeroKind } & HeroNumbers)[];
  numbers: Numbers;
}

export type QuestEvent =
  | { type: 'chosen'; hero: HeroKind }
  | { type: 'moved'; to: Place; enemy: EnemyKind }
  /** A fight begins, the Dragon's too. */
  | { type: 'fight'; enemy: EnemyKind }
  | { type: 'round'; round: Round }
  /** After the `round` that won it. */
  | { type: 'key'; key: MonsterKind };

export interface Quest {
  setup: QuestSetup;
  state: QuestState;
  command: QuestCommand;
  snapshot: QuestSnapshot;
  event: QuestEvent;
}
