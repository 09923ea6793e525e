import * as v from 'valibot';
import { list, whole } from '../../../engine/fields.ts';
import { TECHS } from '../content/technology.ts';
import {
  BONUSES,
  BUILDINGS,
  DIFFICULTIES,
  ENEMIES,
  HEROES,
  LANDSCAPES,
  MOST,
  POWERS,
  RAIDERS,
  SOLDIERS,
  tabulate,
  TOWER_LINES,
  TOWERS,
} from './kinds.ts';

const { strictObject: object, nullable, picklist, boolean } = v;

/** Cells to a side of the largest map. */
const SIDE = 64;

// Statistics are kept small, so that whatever the rules multiply them by stays within `count`.
const count = whole(0, 1e15);
const amount = whole(0, 1e5);
const positive = whole(1, 1e5);
const percent = whole(0, 100);
const gain = whole(0, 1000);
const few = whole(0, 20);
const reach = whole(0, 10_000);
const offset = whole(-1e6, 1e6);
const flag = boolean();

const all = <const K extends string, S extends v.GenericSchema>(keys: readonly K[], schema: S) =>
  tabulate(keys, () => schema);
export const each = <const K extends string, S extends v.GenericSchema>(keys: readonly K[], schema: S) =>
  object(all(keys, schema));

const FIGHTERS = [...SOLDIERS, ...HEROES];
const LINES = [...TOWER_LINES, 'level'] as const;

const price = all(['gold', 'food'], amount);
const upgradeSteps = object({ gain, costs: list(gain, 0, 9) });
const pace = whole(1, 500);
const arms = { damage: amount, range: reach, reload: positive, flight: percent, radius: reach, air: flag };

const numbers = object({
  castle: positive,
  buildings: each(BUILDINGS, object({ ...price, hp: positive })),
  towers: each(TOWERS, object(arms)),
  effects: object({
    ...all(['slowLasts', 'burn', 'burnLasts', 'poison', 'poisonLasts'], gain),
    ...all(['slow', 'fade'], percent),
    leaps: whole(0, 6),
  }),
  lines: each(LINES, upgradeSteps),
  watch: object({ range: reach, gain }),
  yields: each(['farm', 'mine'], amount),
  wage: object(price),
  ...all(['refund', 'repair', 'armyLimit'], percent),
  fighters: each(FIGHTERS, object({ ...price, ...arms, hp: positive, armour: percent, pace })),
  leash: reach,
  weapons: upgradeSteps,
  heroes: object({ gain, levels: list(amount, 0, 30), sight: amount, rebirth: amount }),
  powers: each(POWERS, object({ period: positive, radius: reach, lasts: gain, force: amount })),
  enemies: each(
    ENEMIES,
    object({
      ...all(['hp', 'reload'], positive),
      ...all(['damage', 'bounty', 'harm', 'regen', 'period', 'lasts', 'force'], amount),
      ...all(['armour', 'resist', 'shield'], percent),
      ...all(['reach', 'radius'], reach),
      pace,
      charges: gain,
      count: few,
    }),
  ),
  offRoad: whole(1, 10_000),
  ...all(['patience', 'grace'], amount),
  difficulties: each(DIFFICULTIES, each(['strength', 'gold'], gain)),
  endless: each(['strength', 'count'], gain),
  allies: each(['strength', 'count', 'income'], gain),
  duel: object({ mercy: whole(0, 50), strength: gain, at: amount, lasts: positive }),
  raiders: each(RAIDERS, object({ ...all(['gold', 'income', 'from'], amount), most: gain })),
  onslaught: v.optional(object({ charge: gain, ward: gain, stops: percent })),
});

const id = whole(1, 1e15);
const place = all(['x', 'y'], offset);
const point = object(place);
const health = { hp: count, maxHp: id };
const purse = all(['gold', 'food'], count);
const mover = {
  id,
  ...place,
  ...health,
  ...all(['dx', 'dy'], whole(-1000, 1000)),
  fighting: flag,
  reload: amount,
};
const enemyKind = picklist(ENEMIES);

const building = object({
  id,
  kind: picklist(BUILDINGS),
  seat: few,
  ...place,
  ...health,
  levels: each(LINES, v.optional(few)),
  spent: each(['gold', 'food'], whole(0, 1e8)),
  ...all(['reload', 'stun'], amount),
});

const enemy = object({
  ...mover,
  kind: enemyKind,
  strength: whole(1, MOST.strength),
  lane: each(['x', 'y'], whole(-400, 400)),
  flying: flag,
  ...all(['slow', 'burn', 'poison', 'trick', 'charges'], amount),
  ...all(['heat', 'venom', 'master'], count),
  ward: v.optional(count),
  charging: v.optional(flag),
});

const shot = object({
  kind: picklist([...TOWERS, 'breath']),
  path: list(point, 2, 22),
  ...all(['fired', 'lands', 'target'], count),
  damage: whole(0, 1e12),
  radius: reach,
  air: flag,
  source: picklist(['tower', 'soldier']),
});

const raid = each(RAIDERS, v.optional(gain));

const field = object({
  castle: object(health),
  buildings: list(building, 0, MOST.buildings),
  enemies: list(enemy, 0, MOST.enemies),
  shots: list(shot, 0, MOST.shots),
  spells: list(
    object({ power: picklist(POWERS), ...place, radius: reach, until: count, force: count }),
    0,
    99,
  ),
  ...all(['undefended', 'score'], count),
  ending: nullable(picklist(['victory', 'castle-fell', 'army-lost', 'resigned'])),
  quest: nullable(
    object({
      kind: picklist([
        'unscathed',
        'farms',
        'mines',
        'walls',
        'noLosses',
        'powerKills',
        'soldierKills',
        'fewTowers',
        'hoard',
      ]),
      goal: amount,
      spared: v.optional(few),
      count,
      state: picklist(['open', 'met', 'failed']),
      reward: object(price),
    }),
  ),
  history: list(each(['wave', 'slain', 'castle', 'earned'], count), 0, MOST.history),
  raids: v.strictTuple([raid, raid]),
  random: list(whole(-(2 ** 31), 2 ** 31 - 1), 4, 4),
});

const kingdom = object({
  field: few,
  ...purse,
  brought: object({ tech: list(picklist(TECHS), 0, 99), heroes: each(HEROES, v.optional(count)) }),
  bonus: each(BONUSES, gain),
  unlocked: list(picklist([...BUILDINGS, ...FIGHTERS, ...POWERS]), 0, 40),
  rally: point,
  army: list(object({ ...mover, kind: picklist(FIGHTERS), foe: count }), 0, 110),
  weapons: each(SOLDIERS, few),
  experience: each(HEROES, whole(0, MOST.experience)),
  cooldowns: each(POWERS, amount),
  deeds: list(
    object({
      ...all(['gold', 'food'], whole(-1e8, 1e8)),
      id: count,
      was: nullable(building),
      armed: nullable(picklist(SOLDIERS)),
      rally: point,
    }),
    0,
    MOST.deeds,
  ),
  ready: flag,
  plunder: whole(0, 1e12),
});

const group = object({
  kind: enemyKind,
  count: whole(1, MOST.enemies),
  entry: percent,
  at: amount,
  every: gain,
});

export const stateSchema = object({
  seed: v.string(),
  ...all(['turn', 'wave', 'clock', 'lastId'], count),
  difficulty: picklist(DIFFICULTIES),
  mission: v.union([whole(1, 99), v.literal('endless')]),
  landscape: picklist(LANDSCAPES),
  map: list(v.pipe(v.string(), v.regex(/^[.=fo#~EC]+$/), v.maxLength(SIDE)), 1, SIDE),
  waves: list(object({ strength: positive, groups: list(group, 1, 64) }), 1, 99),
  numbers,
  phase: picklist(['building', 'battle']),
  fields: list(field, 1, 2),
  kingdoms: list(kingdom, 1, MOST.players),
  ...all(['isMatch', 'isPractice'], v.optional(v.literal(true))),
});
