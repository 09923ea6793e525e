import { ACTION_IDS, PLACES } from './codes.ts';
import {
  criticalChance,
  curseOf,
  effectOf,
  enemyDamage,
  heavyChance,
  isFutile,
  moveOf,
  playRound,
  sumBlows,
} from './combat.ts';
import { isOver, missingKeys } from './fight.ts';
import { HERO_KINDS } from './heroes.ts';
import type { Action, ActionView, Blow, Intent, Mark, QuestSnapshot, QuestState, Threat } from './types.ts';

function intentOf(state: QuestState): Intent {
  const { duel } = state;
  const chance = criticalChance(state, duel);
  return {
    move: moveOf(state, duel),
    damage: enemyDamage(state, duel, false, false),
    defended: enemyDamage(state, duel, false, true),
    criticalChance: chance,
    criticalDamage: chance && enemyDamage(state, duel, true, false),
  };
}

function threatOf(state: QuestState, fighting: boolean): Threat {
  const { light, heavy, rest, curse } = state.numbers.enemies[state.enemy];
  return {
    light,
    heavy,
    heavyChance: heavyChance(state, fighting ? state.duel.calm : rest),
    curse: curse ? curseOf(state) : null,
  };
}

function preview(state: QuestState, action: Action, fighting: boolean): ActionView {
  const blows: Blow[] = [];
  // Outside a fight no move is announced, so there is no heavy blow to counter.
  const duel = fighting ? state.duel : { ...state.duel, calm: 1 };
  const after = playRound(state, duel, action, false, blows);
  const criticalBlows: Blow[] = [];
  const mayBeCritical = fighting && criticalChance(state, state.duel) > 0;
  const afterCritical = mayBeCritical && playRound(state, state.duel, action, true, criticalBlows);
  return {
    action,
    cost: state.numbers.costs[action],
    affordable: after.mana >= 0,
    futile: fighting && isFutile(state, state.duel, action),
    damage: sumBlows(blows, 'hero', 'hit'),
    heal: sumBlows(blows, 'hero', 'heal'),
    mark: effectOf(state, action).mark ?? null,
    taken: fighting ? sumBlows(blows, 'enemy', 'hit') : 0,
    criticalTaken: sumBlows(criticalBlows, 'enemy', 'hit'),
    kills: fighting && !after.enemyHp,
    fatal: fighting && !after.hp,
    risky: afterCritical && after.hp > 0 && !afterCritical.hp,
  };
}

/** Shares objects with the state. */
export function takeSnapshot(state: QuestState): QuestSnapshot {
  const { turn, difficulty, phase, location, numbers, hero, enemy, duel, keys, lastRound } = state;
  const { maxHp, maxMana } = numbers.heroes[hero];
  const over = isOver(state);
  const fighting = phase === 'combat' && !over;
  const given = fighting && lastRound && effectOf(state, lastRound.action).mark;
  const marks = (passing: Mark[], lasting: Mark | false) =>
    [...passing.filter((mark) => mark === given), lasting].filter((mark) => mark !== false);
  const missing = missingKeys(state);
  return {
    mode: 'quest',
    turn,
    status: over ? 'over' : 'playing',
    seat: 0,
    outcome: over ? (duel.hp ? 'won' : 'lost') : null,
    winner: duel.enemyHp ? null : 0,
    difficulty,
    phase,
    location,
    places: [...PLACES],
    hero: {
      kind: hero,
      hp: duel.hp,
      maxHp,
      mana: duel.mana,
      maxMana,
      marks: marks(['defending', 'invisible'], duel.poised && 'poised'),
    },
    enemy: {
      kind: enemy,
      hp: duel.enemyHp,
      maxHp: numbers.enemies[enemy].maxHp,
      marks: marks(['stunned'], duel.risen && 'risen'),
      intent: fighting ? intentOf(state) : null,
      threat: threatOf(state, fighting),
    },
    actions: ACTION_IDS.map((action) => preview(state, action, fighting)),
    keys,
    missingKeys: missing,
    castleOpen: !missing.length,
    round: phase === 'combat' ? (lastRound?.number ?? 0) : 0,
    lastRound,
    record: state.record,
    totals: state.totals,
    heroes: HERO_KINDS.map((kind) => ({ kind, ...numbers.heroes[kind] })),
    numbers,
  };
}
