import * as v from 'valibot';
import type { Reader } from '../../../engine/contract.ts';
import { demand, demandShape } from '../../../engine/damage.ts';
import { keyword, list, readOptions, whole } from '../../../engine/fields.ts';
import { changesTo } from '../../../engine/numbers.ts';
import { seedOption } from '../../../engine/text-options.ts';
import { ACTION_IDS, DIFFICULTY_IDS, MOVES, PHASES, PLACES, RECORD_LENGTH } from './codes.ts';
import { freshDuel } from './combat.ts';
import { ENEMIES, ENEMY_KINDS, MONSTERS } from './enemies.ts';
import { isOver, missingKeys } from './fight.ts';
import { HERO_KINDS } from './heroes.ts';
import { each, numbersSchema, points, readNumbers, streak } from './numbers-schema.ts';
import type { Quest, QuestState } from './types.ts';

const { strictObject: object, nullable, picklist, boolean } = v;

const optionsSchema = object({
  mode: v.optional(keyword(['quest'])),
  seed: seedOption,
  difficulty: v.optional(keyword(DIFFICULTY_IDS), 'normal'),
  hero: v.optional(nullable(keyword(HERO_KINDS)), 'knight'),
  numbers: v.optional(changesTo(numbersSchema)),
});

export type QuestOptions = v.InferInput<typeof optionsSchema>;

const count = whole(0, 1e12);
const enemy = picklist(ENEMY_KINDS);
const place = picklist([...PLACES, 'castle']);

const stateSchema = object({
  // Every win hashes the seed.
  seed: v.pipe(v.string(), v.maxLength(1_000_000)),
  turn: count,
  difficulty: picklist(DIFFICULTY_IDS),
  numbers: numbersSchema,
  hero: picklist(HERO_KINDS),
  enemy,
  phase: picklist(PHASES),
  location: place,
  duel: object({
    hp: points,
    mana: points,
    poised: boolean(),
    enemyHp: points,
    risen: boolean(),
    calm: streak,
  }),
  keys: list(picklist(MONSTERS), 0, MONSTERS.length),
  lastRound: nullable(
    object({
      number: whole(1, 1e6),
      enemy,
      action: picklist(ACTION_IDS),
      blows: list(
        object({
          by: picklist(['hero', 'enemy']),
          type: picklist(['hit', 'heal', 'drain', 'guard', 'vanish', 'miss', 'stunned', 'rise', 'fall']),
          move: picklist([...ACTION_IDS, ...MOVES]),
          amount: whole(0, 2000),
          twist: nullable(picklist(['critical', 'doubled', 'halved', 'pierced'])),
          heroHp: points,
          enemyHp: points,
        }),
        1,
        8,
      ),
      result: nullable(picklist(['won', 'lost'])),
      key: nullable(picklist(MONSTERS)),
    }),
  ),
  record: list(
    object({ number: count, enemy, place, rounds: whole(1, 1e6), hp: points, key: boolean() }),
    0,
    RECORD_LENGTH,
  ),
  totals: object({ rounds: count, dealt: count, taken: count, wins: each(ENEMY_KINDS, count) }),
  random: list(whole(-(2 ** 31), 2 ** 31 - 1), 4, 4),
});

function checkDuel(state: QuestState) {
  const { duel, phase, lastRound, numbers, hero, enemy } = state;
  const fresh = freshDuel(state);
  const begun = phase === 'combat' && lastRound;
  for (const field of ['hp', 'mana', 'enemyHp'] as const)
    demand(begun ? duel[field] <= fresh[field] : duel[field] === fresh[field], `duel.${field}`);
  demand(duel.hp + duel.enemyHp > 0, 'duel.hp');
  demand(!duel.risen || !!(begun && ENEMIES[enemy].rise), 'duel.risen');
  demand(!duel.poised || (!!begun && hero === 'assassin'), 'duel.poised');
  demand(duel.calm <= (phase === 'combat' ? numbers.enemies[enemy].patience : 0), 'duel.calm');
  if (!lastRound) return;
  const { heroHp, enemyHp } = lastRound.blows.at(-1)!;
  const { result, key } = lastRound;
  demand(result === (heroHp ? (enemyHp ? null : 'won') : 'lost'), 'lastRound.result');
  demand(!key || (result === 'won' && key === lastRound.enemy && key === state.keys.at(-1)), 'lastRound.key');
  const agrees = lastRound.enemy === enemy && heroHp === duel.hp && enemyHp === duel.enemyHp;
  demand(begun ? agrees : result === 'won' && lastRound.enemy !== 'dragon', 'lastRound');
}

function checkRecord(state: QuestState) {
  const { record, totals, duel, keys, numbers, hero } = state;
  const fights = ENEMY_KINDS.reduce((sum, kind) => sum + totals.wins[kind], duel.hp ? 0 : 1);
  demand(totals.wins.dragon === (duel.enemyHp ? 0 : 1), 'totals.wins.dragon');
  demand(fights <= totals.rounds && totals.rounds <= state.turn, 'totals.rounds');
  demand(record.length === Math.min(fights, RECORD_LENGTH), 'record');
  record.forEach(({ number, enemy, hp, key }, index) => {
    const inOrder = number === fights - record.length + index + 1;
    const held = !key || keys.some((kind) => kind === enemy);
    demand(inOrder && held && hp <= numbers.heroes[hero].maxHp, `record.${index}`);
  });
}

/** Checks a stored state's shape, ranges and references, so that whatever passes can be played. */
function readState(stored: unknown): QuestState {
  const state: QuestState = demandShape(stateSchema, stored);
  const { numbers, phase, keys, location, enemy } = state;
  for (const kind of ENEMY_KINDS)
    demand(numbers.enemies[kind].rest <= numbers.enemies[kind].patience, `numbers.enemies.${kind}.rest`);
  demand(state.random.some(Boolean), 'random');
  demand(new Set(keys).size === keys.length, 'keys');
  demand(phase !== 'choosing' || !state.turn, 'phase');
  demand((location === 'castle') === (enemy === 'dragon'), 'location');
  demand(enemy !== 'dragon' || (phase === 'combat' && !missingKeys(state).length), 'enemy');
  checkDuel(state);
  demand(!isOver(state) || !state.duel.hp || enemy === 'dragon', 'duel.enemyHp');
  checkRecord(state);
  return state;
}

export const questReader: Reader<Quest> = {
  schema: optionsSchema,
  options(given) {
    const { seed, difficulty, hero, numbers } = readOptions(optionsSchema, given);
    return {
      seed: String(seed),
      difficulty,
      hero,
      ...(numbers && { numbers: readNumbers(difficulty, numbers) }),
    };
  },
  state: readState,
};
