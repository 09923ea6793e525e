import * as v from 'valibot';
import type { Reader } from '../../../engine/contract.ts';
import { demand, demandShape } from '../../../engine/damage.ts';
import { badOption, keyword, list, readOptions, unquote, whole } from '../../../engine/fields.ts';
import { isRecord, isWhole } from '../../../engine/guards.ts';
import { seedOption } from '../../../engine/text-options.ts';
import { MISSIONS } from '../content/missions.ts';
import { TECHS } from '../content/technology.ts';
import type { Cell } from './commands.ts';
import { numbersFor } from './create.ts';
import { cellsOf, indexOf, isWalkable } from './ground.ts';
import { CELL, DIFFICULTIES, GROUND, HEROES, MOST, RAIDERS, SOLDIERS, tabulate } from './kinds.ts';
import { mergeProgress, NO_PROGRESS } from './progress.ts';
import { numbersOption, readNumbers } from './scenario-numbers.ts';
import { each, stateSchema } from './schema.ts';
import { isHero, linesOf } from './stats.ts';
import type { Building, Defense, DefenseState } from './types.ts';
import type { Health, Point } from './view.ts';

const LAST = MISSIONS.length;
/** Valibot takes an array for an object. */
const record = v.custom<object>(isRecord, 'Object');

const progressShape = v.strictObject({
  won: v.optional(whole(0, LAST), 0),
  quests: v.optional(list(whole(1, LAST), 0, 99), []),
  tech: v.optional(list(keyword(TECHS), 0, 99), []),
  heroes: v.optional(v.pipe(record, each(HEROES, v.optional(whole(0, MOST.experience)))), {}),
  best: v.optional(whole(0, 1e15), 0),
});

const MISSION = `1…${LAST}, endless`;
const optionsSchema = v.strictObject({
  mode: v.optional(keyword(['defense'])),
  seed: seedOption,
  difficulty: v.optional(keyword(DIFFICULTIES), 'normal'),
  mission: v.optional(
    v.pipe(
      v.unknown(),
      v.transform((given) => unquote(typeof given === 'string' ? given.trim().toLowerCase() : given)),
      v.custom<number | 'endless'>((given) => given === 'endless' || isWhole(given, 1, LAST), MISSION),
    ),
    1,
  ),
  progress: v.nullish(v.pipe(record, progressShape)),
  players: v.optional(whole(1, MOST.players)),
  duel: v.optional(v.boolean()),
  numbers: v.optional(numbersOption),
});

export interface DefenseOptions extends Omit<v.InferInput<typeof optionsSchema>, 'mission' | 'progress'> {
  mission?: number | 'endless';
  progress?: v.InferInput<typeof progressShape> | null;
}

function checkPlan({ map, waves, wave, mission, phase, clock, turn }: DefenseState) {
  const entries = cellsOf(map, GROUND.entry).length;
  const even = map.every(({ length }) => length === map[0].length);
  demand(even && isWhole(entries, 1, 16) && cellsOf(map, GROUND.castle).length === 1, 'map');
  waves.forEach(({ groups }, index) =>
    demand(
      groups.every(({ entry }) => entry < entries),
      `waves.${index}.groups`,
    ),
  );
  demand(isWhole(wave, phase === 'battle' ? 1 : 0, mission === 'endless' ? 1e9 : waves.length), 'wave');
  demand(clock <= (phase === 'battle' ? turn : 0), 'clock');
}

function checkPieces(state: DefenseState) {
  const { map, numbers, fields, kingdoms, phase, turn, lastId } = state;
  const battle = phase === 'battle';
  const ids = new Set<number>();
  const isFooting = ({ x, y }: Cell) => isWalkable(map[y]?.[x]);
  const onMap = ({ x, y }: Point) => !!map[Math.floor(y / CELL)]?.[Math.floor(x / CELL)];
  const isNew = ({ id }: { id: number }) => id <= lastId && !ids.has(id) && !!ids.add(id);
  const lives = ({ hp, maxHp }: Health, least = 1) => isWhole(hp, least, maxHp);
  const stands = (building: Building, field: number) => {
    const { kind, levels, seat, maxHp } = building;
    const lines = linesOf(kind);
    const graded = lines.every((line) => isWhole(levels[line], 0, numbers.lines[line].costs.length));
    const fits = Object.keys(levels).length === lines.length && maxHp <= 1e8;
    return graded && fits && lives(building) && isFooting(building) && kingdoms[seat]?.field === field;
  };
  const checkAll = <T>(items: T[], path: string, holds: (item: T) => boolean) =>
    items.forEach((item, index) => demand(holds(item), `${path}.${index}`));

  kingdoms.forEach(({ field, rally, army, weapons, deeds }, seat) => {
    const path = `kingdoms.${seat}`;
    demand(fields.length > 1 ? field === seat && field < fields.length : !field, `${path}.field`);
    demand(isFooting(rally), `${path}.rally`);
    checkAll(army, `${path}.army`, (it) => isNew(it) && onMap(it) && lives(it, +!isHero(it)));
    for (const kind of SOLDIERS) {
      const bought = deeds.filter(({ armed }) => armed === kind).length;
      demand(isWhole(weapons[kind], bought, numbers.weapons.costs.length), `${path}.weapons.${kind}`);
    }
    checkAll(deeds, `${path}.deeds`, ({ id, was, rally }) => {
      const restorable = !was || (was.id === id && was.seat === seat && stands(was, field));
      return !battle && id <= lastId && restorable && isFooting(rally);
    });
  });

  fields.forEach(({ castle, buildings, enemies, shots, spells, ending, history, raids, random }, index) => {
    const path = `fields.${index}`;
    const plots = new Set<number>();
    const isFree = (cell: Cell) => !plots.has(indexOf(map, cell)) && !!plots.add(indexOf(map, cell));
    const goesOn = battle || state.mission === 'endless' || state.wave < state.waves.length;
    demand(
      kingdoms.some(({ field }) => field === index),
      path,
    );
    demand(lives(castle, 0) && !castle.hp === (ending === 'castle-fell'), `${path}.castle`);
    demand(random.some(Boolean), `${path}.random`);
    checkAll(raids, `${path}.raids`, (raid) =>
      RAIDERS.every((kind) => (raid[kind] ?? 0) <= (fields.length > 1 ? numbers.raiders[kind].most : 0)),
    );
    demand(goesOn || !!ending, `${path}.ending`);
    demand(!battle || history.length > 0, `${path}.history`);
    checkAll(buildings, `${path}.buildings`, (it) => isNew(it) && stands(it, index) && isFree(it));
    checkAll(enemies, `${path}.enemies`, (it) => (battle || !!ending) && isNew(it) && onMap(it) && lives(it));
    demand(
      enemies.every(({ id }, place) => !place || enemies[place - 1].id < id),
      `${path}.enemies`,
    );
    checkAll(shots, `${path}.shots`, ({ fired, lands }) => fired <= turn && isWhole(lands - fired, 0, 100));
    checkAll(
      spells,
      `${path}.spells`,
      (it) => onMap(it) && it.until <= turn + numbers.powers[it.power].lasts,
    );
  });
}

/** A checked copy, with the keys of each object in the order of the original's. */
function inOrderOf(original: unknown, copy: unknown): unknown {
  if (Array.isArray(original))
    return original.map((item, index) => inOrderOf(item, (copy as unknown[])[index]));
  if (!isRecord(original) || !isRecord(copy)) return copy;
  return tabulate(Object.keys(original), (key) => inOrderOf(original[key], copy[key]));
}

export const defenseReader: Reader<Defense> = {
  schema: optionsSchema,
  options(given) {
    const {
      seed,
      difficulty,
      mission,
      progress,
      duel,
      numbers,
      players = duel ? 2 : 1,
    } = readOptions(optionsSchema, given);
    if (duel && players !== 2) throw badOption('players', '2', players);
    if (players > 1 && mission !== 'endless') throw badOption('mission', 'endless', mission);
    const setup = {
      seed: String(seed),
      difficulty,
      mission,
      ...(players > 1 && { players, duel: !!duel }),
      ...(numbers && { numbers: readNumbers(numbersFor({ difficulty, mission }), numbers) }),
    };
    return progress ? { ...setup, progress: mergeProgress(NO_PROGRESS, progress) } : setup;
  },
  /** Checks a stored state's shape, ranges and references, so that whatever passes can be played. */
  state(stored) {
    const checked: DefenseState = demandShape(stateSchema, stored);
    demand(!checked.isMatch || checked.fields.length > 1, 'isMatch');
    checkPlan(checked);
    checkPieces(checked);
    // With its keys in their stored order, a restored game is saved as the very same text.
    return inOrderOf(stored, checked) as DefenseState;
  },
  weigh({ map, fields, kingdoms }, task) {
    const cells = map.length * map[0].length;
    const fighters = kingdoms.reduce((sum, { army }) => sum + army.length, 0);
    return fields.reduce((sum, { buildings: { length: built }, enemies, shots }) => {
      // An order finds every way and range afresh. In a turn, everything that fires may weigh every enemy.
      if (task !== 'turn') return sum + cells + built * (1 + built / 50) + enemies.length;
      return sum + cells / 10 + enemies.length * (0.5 + (built + fighters + shots.length) / 50);
    }, 0);
  },
};
