// A scenario's `numbers`. Its limits are narrower than a save's, so that whatever play makes of them fits in one.
import * as v from 'valibot';
import { badOption, list, whole } from '../../../engine/fields.ts';
import { changesTo, overlay, type Changes } from '../../../engine/numbers.ts';
import { ONSLAUGHT } from '../content/onslaught.ts';
import { BUILDINGS, DIFFICULTIES, ENEMIES, HEROES, POWERS, RAIDERS, SOLDIERS } from './kinds.ts';
import { tabulate, TOWER_LINES, TOWERS } from './kinds.ts';
import { each } from './schema.ts';
import type { Numbers } from './statistics.ts';

const { strictObject: object } = v;

const amount = whole(0, 10_000);
const positive = whole(1, 10_000);
const percent = whole(0, 100);
const gain = whole(0, 200);
const lasts = whole(0, 400);
const radius = whole(0, 5000);

// Nothing is free, instant, motionless or proof against all harm.
const price = { gold: positive, food: amount };
const reload = whole(4, 400);
const pace = whole(5, 300);
const guard = whole(0, 95);
const arms = { damage: positive, range: whole(500, 10_000), reload, radius, air: v.boolean() };
const steps = object({ gain, costs: list(whole(1, 1000), 0, 5) });

const enemy = {
  hp: whole(1, 100_000),
  pace,
  damage: positive,
  bounty: whole(0, 1000),
  reload,
  reach: radius,
  harm: whole(0, 1000),
  armour: guard,
  resist: guard,
  shield: guard,
  regen: whole(0, 1000),
  charges: whole(0, 99),
  period: amount,
  lasts,
  count: whole(0, 8),
  radius,
  force: amount,
};
/** Each of its charges adds enemies, and a crowd slows every turn. */
const raiser = { ...enemy, charges: whole(0, 10) };

export const numbersOption = changesTo(
  object({
    castle: whole(1, 1000),
    buildings: each(BUILDINGS, object({ ...price, hp: positive })),
    towers: each(TOWERS, object({ ...arms, flight: whole(1, 30) })),
    effects: object({
      slow: guard,
      slowLasts: lasts,
      burn: gain,
      burnLasts: lasts,
      poison: gain,
      poisonLasts: lasts,
      leaps: whole(0, 6),
      fade: percent,
    }),
    lines: each([...TOWER_LINES, 'level'], steps),
    watch: object({ range: radius, gain }),
    yields: each(['farm', 'mine'], whole(0, 1000)),
    wage: each(['gold', 'food'], amount),
    refund: whole(0, 90),
    repair: whole(1, 100),
    fighters: each(
      [...SOLDIERS, ...HEROES],
      object({ ...price, ...arms, flight: whole(0, 30), hp: positive, armour: guard, pace }),
    ),
    armyLimit: whole(0, 25),
    leash: whole(500, 10_000),
    weapons: steps,
    heroes: object({ gain, levels: list(whole(1, 100_000), 0, 20), sight: amount, rebirth: positive }),
    powers: each(POWERS, object({ period: whole(100, 10_000), radius, lasts, force: amount })),
    enemies: object(
      tabulate(ENEMIES, (kind) => object(kind === 'necromancer' || kind === 'lich' ? raiser : enemy)),
    ),
    offRoad: whole(100, 2000),
    patience: amount,
    grace: amount,
    difficulties: each(DIFFICULTIES, each(['strength', 'gold'], whole(10, 1000))),
    endless: object({ strength: whole(10, 1000), count: percent }),
    allies: object({ strength: gain, count: percent, income: gain }),
    duel: object({ mercy: whole(0, 50), strength: percent, at: amount, lasts: positive }),
    raiders: each(
      RAIDERS,
      object({ gold: positive, income: percent, from: whole(1, 99), most: whole(0, 50) }),
    ),
    onslaught: object({ charge: gain, ward: gain, stops: guard }),
  }),
) as v.GenericSchema<Changes<Numbers>>;

/** A mission's table with these changes. To name `onslaught` brings one to a mission that has none. */
export function readNumbers(table: Numbers, changes: Changes<Numbers>): Numbers {
  const numbers = overlay<Numbers>(changes.onslaught ? { ...table, onslaught: ONSLAUGHT } : table, changes);
  numbers.heroes.levels.forEach((needed, index, levels) => {
    const before = levels[index - 1] ?? 0;
    if (needed <= before) throw badOption(`numbers.heroes.levels.${index}`, `> ${before}`, needed);
  });
  return numbers;
}
