/** Everything that the game has a name for. Numbers are in `../content/`, words in `locales/`. */
export const TOWERS = ['archery', 'magic', 'catapult', 'cannon', 'poison', 'lightning'] as const;
export const FORTIFICATIONS = ['wall', 'gate', 'watchtower'] as const;
export const WORKS = ['farm', 'mine'] as const;
export const BUILDINGS = [...TOWERS, ...FORTIFICATIONS, ...WORKS] as const;
/** A tower is upgraded in each of these apart. Any other building has the one line `level`. */
export const TOWER_LINES = ['range', 'damage', 'speed'] as const;

export const SOLDIERS = ['swordsman', 'archer', 'knight', 'mage'] as const;
/** The last is the legendary one. */
export const HEROES = ['paladin', 'ranger', 'sorceress', 'phoenix'] as const;
export const POWERS = ['heal', 'teleport', 'firestorm', 'arrows'] as const;

/** Skeletons come only from necromancers and the lich. */
export const TROOPS = ['goblin', 'troll', 'dragon', 'necromancer', 'rival', 'skeleton'] as const;
/** Those that come in by air. */
export const FLIERS = ['dragon', 'wyrm'] as const;
export const BOSSES = ['ogre', 'lich', 'wyrm'] as const;
export const ENEMIES = [...TROOPS, ...BOSSES] as const;
/** Those that a duellist can send. */
export const RAIDERS = ['goblin', 'rival', 'troll', 'necromancer', 'dragon', 'ogre'] as const;

/** What technology can raise. */
export const BONUSES = [
  'wallHp',
  'castleHp',
  'towerDamage',
  'soldierHp',
  'powerDamage',
  'cooldown',
  'income',
] as const;

export const LANDSCAPES = ['forest', 'desert', 'mountains'] as const;
export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;

/** The letters of a map's rows. */
export const GROUND = {
  /** Takes anything but a farm or a mine. */
  open: '.',
  /** Enemies prefer it, and only walls and gates may stand on it. */
  road: '=',
  /** Takes only a farm. */
  soil: 'f',
  /** Takes only a mine. */
  ore: 'o',
  /** Trees, cacti or crags. Like water, it can only be flown over. */
  wild: '#',
  water: '~',
  /** Where enemies come in. */
  entry: 'E',
  castle: 'C',
} as const;

export const REFUSALS = [
  'bad-command',
  'off-map',
  'taken',
  'forbidden',
  'needs-soil',
  'needs-ore',
  'enemy-there',
  'no-gold',
  'no-food',
  'locked',
  'not-yours',
  'no-building',
  'top-level',
  'undamaged',
  'army-full',
  'already-summoned',
  'no-hero',
  'cooling',
  'in-battle',
  'not-in-battle',
  'nothing-to-undo',
] as const;

/** Only a game with several seats refuses for these. */
type SharedRefusal = 'fair-share' | 'no-rival' | 'too-soon' | 'raid-full';

export type TowerKind = (typeof TOWERS)[number];
export type BuildingKind = (typeof BUILDINGS)[number];
export type Line = (typeof TOWER_LINES)[number] | 'level';
export type SoldierKind = (typeof SOLDIERS)[number];
export type HeroKind = (typeof HEROES)[number];
export type Power = (typeof POWERS)[number];
export type BossKind = (typeof BOSSES)[number];
export type EnemyKind = (typeof ENEMIES)[number];
export type RaiderKind = (typeof RAIDERS)[number];
export type Landscape = (typeof LANDSCAPES)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];
export type Refusal = (typeof REFUSALS)[number] | SharedRefusal;

/** Units to a cell's side. Whatever moves is placed in units; a cell's middle is half a `CELL` in. */
export const CELL = 1000;
/** Milliseconds of battle in a turn, at normal speed. */
export const TURN_MS = 50;
/** Turns between the pulses of poison, fire, regeneration and powers. */
export const PULSE = 10;

/** Bounds that keep every sum a safe integer, every state small and every turn short. */
export const MOST = {
  players: 4,
  enemies: 5000,
  /** Twice the cells of a mission's map. */
  buildings: 400,
  shots: 3000,
  deeds: 1000,
  history: 500,
  strength: 1e8,
  experience: 1e6,
} as const;

export const isOneOf = <K>(kinds: readonly K[], value: unknown): value is K => kinds.includes(value as K);

export const tabulate = <K extends string, V>(keys: readonly K[], value: (key: K) => V) =>
  Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<K, V>;
