import { ENEMIES } from './enemies.ts';
import { ACTIONS, type Effect } from './heroes.ts';
import type { Action, Blow, Duel, Move, QuestState } from './types.ts';

/** Who fights whom, under which numbers, and with how many keys won. */
export type Match = Pick<QuestState, 'numbers' | 'hero' | 'enemy' | 'keys'>;
type RecordBlow = (by: Blow['by'], type: Blow['type'], amount?: number, twist?: Blow['twist']) => void;

export const freshDuel = ({ numbers, hero, enemy }: Omit<Match, 'keys'>): Duel => ({
  hp: numbers.heroes[hero].maxHp,
  mana: numbers.heroes[hero].maxMana,
  poised: false,
  enemyHp: numbers.enemies[enemy].maxHp,
  risen: false,
  calm: 0,
});

export const effectOf = ({ numbers, hero }: Match, action: Action, announced: Move | null = null): Effect =>
  ACTIONS[action].effect(numbers.heroes[hero], hero, announced);

export const moveOf = ({ enemy }: Match, { calm }: Duel): Move =>
  calm ? 'light' : ENEMIES[enemy].breathes ? 'breath' : 'heavy';

/** The points that the hero's keys add to the enemy's chance of a heavy move. */
export const curseOf = ({ numbers, enemy, keys }: Match): number =>
  (numbers.enemies[enemy].curse ?? 0) * keys.length;

/** The percent chance that the move after `calm` light ones is heavy. */
export function heavyChance(match: Match, calm: number): number {
  const { rest, patience, heavyChance } = match.numbers.enemies[match.enemy];
  if (calm < rest) return 0;
  return calm < patience ? Math.min(100, heavyChance + curseOf(match)) : 100;
}

/** The percent chance that the announced move is critical. */
export const criticalChance = ({ numbers, enemy }: Match, { calm }: Duel): number =>
  (calm && ENEMIES[enemy].critical?.(numbers.enemies[enemy])) || 0;

export function enemyDamage(match: Match, duel: Duel, critical: boolean, defending: boolean): number {
  const { light, heavy } = match.numbers.enemies[match.enemy];
  const damage = (duel.calm ? light : heavy) * (critical ? 2 : 1);
  return defending && moveOf(match, duel) !== 'breath' ? Math.floor(damage / 2) : damage;
}

function heroActs(
  { numbers, hero, enemy }: Match,
  duel: Duel,
  { damage, heal, mark }: Effect,
  record?: RecordBlow,
) {
  if (damage) {
    const dealt = duel.poised ? 2 * damage : damage;
    duel.enemyHp = Math.max(0, duel.enemyHp - dealt);
    record?.('hero', 'hit', dealt, duel.poised ? 'doubled' : null);
    duel.poised = false;
  }
  if (heal) {
    const gain = Math.min(heal, numbers.heroes[hero].maxHp - duel.hp);
    duel.hp += gain;
    record?.('hero', 'heal', gain);
  }
  if (mark === 'defending') record?.('hero', 'guard');
  if (mark === 'invisible') {
    duel.poised = true;
    record?.('hero', 'vanish');
  }
  if (duel.enemyHp) return;
  duel.enemyHp = duel.risen ? 0 : (ENEMIES[enemy].rise?.(numbers.enemies[enemy]) ?? 0);
  duel.risen ||= duel.enemyHp > 0;
  record?.('enemy', duel.enemyHp ? 'rise' : 'fall', duel.enemyHp);
}

function enemyAnswers(match: Match, duel: Duel, { mark }: Effect, critical: boolean, record?: RecordBlow) {
  if (mark === 'stunned') return record?.('enemy', 'stunned');
  if (mark === 'invisible') return record?.('enemy', 'miss');
  const numbers = match.numbers.enemies[match.enemy];
  const defending = mark === 'defending';
  const damage = enemyDamage(match, duel, critical, defending);
  duel.hp = Math.max(0, duel.hp - damage);
  const guard = moveOf(match, duel) === 'breath' ? 'pierced' : 'halved';
  record?.('enemy', 'hit', damage, critical ? 'critical' : defending ? guard : null);
  const gain = Math.min(ENEMIES[match.enemy].drain?.(numbers, damage) ?? 0, numbers.maxHp - duel.enemyHp);
  duel.enemyHp += gain;
  if (gain) record?.('enemy', 'drain', gain);
  if (!duel.hp) record?.('hero', 'fall');
}

/**
 * The duel after one round, before the next move is announced; what happens is added to `blows`. It uses
 * no random numbers, so that play, the buttons' previews and the advisor all share it.
 */
export function playRound(
  match: Match,
  before: Duel,
  action: Action,
  critical: boolean,
  blows?: Blow[],
): Duel {
  const duel = { ...before };
  duel.mana -= match.numbers.costs[action];
  const record: RecordBlow | undefined =
    blows &&
    ((by, type, amount = 0, twist = null) => {
      const move = by === 'hero' ? action : moveOf(match, before);
      blows.push({ by, type, move, amount, twist, heroHp: duel.hp, enemyHp: duel.enemyHp });
    });
  const effect = effectOf(match, action, moveOf(match, before));
  heroActs(match, duel, effect, record);
  if (duel.enemyHp) enemyAnswers(match, duel, effect, critical, record);
  return duel;
}

/**
 * Whether an action would only waste mana and a round: Heal at full health, or Defend against a breath. It is not
 * offered, but neither is it refused, since stored games may hold one.
 */
export function isFutile(match: Match, duel: Duel, action: Action): boolean {
  if (action === 'heal') return duel.hp === match.numbers.heroes[match.hero].maxHp;
  return action === 'defend' && moveOf(match, duel) === 'breath';
}

/** What one side's blows of one type add up to. */
export const sumBlows = (blows: Blow[], by: Blow['by'], type: Blow['type']): number =>
  blows.reduce((sum, blow) => sum + (blow.by === by && blow.type === type ? blow.amount : 0), 0);
