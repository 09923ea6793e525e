import { createRandom, type Random } from '../../../engine/random.ts';
import { RECORD_LENGTH } from './codes.ts';
import { criticalChance, freshDuel, heavyChance, playRound, sumBlows } from './combat.ts';
import { MONSTERS } from './enemies.ts';
import type { Action, Blow, EnemyKind, MonsterKind, QuestState, Round } from './types.ts';

const happens = (random: Random, chance: number) => random.int(0, 99) < chance;

export const isOver = ({ duel }: QuestState): boolean => !duel.hp || !duel.enemyHp;
export const missingKeys = ({ keys }: Pick<QuestState, 'keys'>): MonsterKind[] =>
  MONSTERS.filter((kind) => !keys.includes(kind));

/** Brings in a new enemy, and restores the hero's health and mana. */
export function meet(state: QuestState, enemy: EnemyKind): void {
  state.enemy = enemy;
  state.duel = freshDuel(state);
}

export function announce(state: QuestState, random: Random): void {
  const { duel } = state;
  duel.calm = happens(random, heavyChance(state, duel.calm)) ? 0 : duel.calm + 1;
}

/** The seed alone settles which win over a kind drops its key, so no reload or detour can change it. */
export const dropsKey = ({ seed, numbers }: QuestState, kind: MonsterKind, win: number): boolean =>
  happens(createRandom(`${win} ${kind} ${seed}`), numbers.keyChance);

function endFight(state: QuestState, round: Round, random: Random) {
  const { enemy, duel, keys, record, totals, location: place } = state;
  round.result = duel.hp ? 'won' : 'lost';
  if (duel.hp) totals.wins[enemy]++;
  if (duel.hp && enemy !== 'dragon') {
    if (!keys.includes(enemy) && dropsKey(state, enemy, totals.wins[enemy])) {
      round.key = enemy;
      keys.push(enemy);
    }
    state.phase = 'exploring';
    meet(state, random.pick(MONSTERS));
  }
  const number = (record.at(-1)?.number ?? 0) + 1;
  record.push({ number, enemy, place, rounds: round.number, hp: duel.hp, key: !!round.key });
  if (record.length > RECORD_LENGTH) record.shift();
}

/** Plays a round with an action that the hero can pay for. */
export function act(state: QuestState, action: Action, random: Random): Round {
  const { enemy, totals } = state;
  const blows: Blow[] = [];
  const number = (state.lastRound?.number ?? 0) + 1;
  const round: Round = { number, enemy, action, blows, result: null, key: null };
  state.duel = playRound(
    state,
    state.duel,
    action,
    happens(random, criticalChance(state, state.duel)),
    blows,
  );
  totals.rounds++;
  totals.dealt += sumBlows(blows, 'hero', 'hit');
  totals.taken += sumBlows(blows, 'enemy', 'hit');
  if (isOver(state)) endFight(state, round, random);
  else announce(state, random);
  return round;
}
