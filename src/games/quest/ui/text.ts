import type { Facts } from '../../../runtime/language.ts';
import type { TagContext } from '../../../runtime/tag-context.ts';
import type { Action, ActionView, Blow, HeroKind, QuestSnapshot, Round } from '../rules/types.ts';

type Translate = TagContext['t'];

export const actionName = (t: Translate, action: Action, hero: HeroKind): string =>
  t(`deed.${action === 'special' ? hero : action}`);

/** A blow's damage and, if it may be critical, its damage then. */
export const damageText = (t: Translate, damage: number, critical: number): string | number =>
  critical ? t('intent.either', { damage, critical }) : damage;

/** What an action would do now. */
export function effectText(t: Translate, choice: ActionView, hero: HeroKind): string {
  const { action, futile, damage, heal, mark, taken, criticalTaken } = choice;
  if (futile) return t('effect.futile');
  if (action === 'defend')
    return t(damage ? 'effect.counter' : 'effect.defend', {
      damage,
      taken: damageText(t, taken, criticalTaken),
    });
  if (action === 'heal') return t('effect.heal', { heal });
  return t(mark || heal ? `effect.${mark ?? hero}` : 'effect.damage', { damage, heal });
}

/** What the enemy may do after its announced move or, outside a fight, in any round. */
export function threatText(t: Translate, { intent, threat }: QuestSnapshot['enemy']): string {
  const { light, heavy, heavyChance: chance } = threat;
  return t(intent ? 'threat.coming' : 'threat.usual', { light, heavy, chance });
}

function blowText(t: Translate, { by, type, move, twist, amount }: Blow, { enemy }: Round): string {
  const deed = type === 'hit' && move === 'defend' ? 'counter' : type;
  const text = t(`log.${by}.${deed}`, { enemy: t(`who.${enemy}`), amount });
  return twist ? t(`log.${twist}`, { text }) : text;
}

export const roundText = (t: Translate, round: Round, blows = round.blows): string =>
  blows.map((blow) => `${blowText(t, blow, round)}.`).join(' ');

/** The string that says what the player faces now. */
function situationKey({ phase, castleOpen, missingKeys, enemy }: QuestSnapshot): string {
  if (phase === 'combat') return 'log.begins';
  if (castleOpen) return 'log.open';
  return missingKeys.some((kind) => kind === enemy.kind) ? 'log.guards' : 'log.spent';
}

/** The latest round or, before one, how things stand. `brief` leaves out the blows that led to a win. */
export function logText(t: Translate, snapshot: QuestSnapshot, { brief = false } = {}): string {
  const { lastRound: round, enemy, location, status } = snapshot;
  const situation = t(situationKey(snapshot), {
    enemy: t(`who.${enemy.kind}`),
    place: t(`where.${location}`),
  });
  if (!round) return situation;
  const won = round.result === 'won' && status === 'playing';
  const sentences = [roundText(t, round, won && brief ? round.blows.slice(-1) : round.blows)];
  if (round.key) sentences.push(t(enemy.threat.curse ? 'log.curse' : 'log.key'));
  if (won) sentences.push(situation);
  return sentences.join(' ');
}

/** For a screen reader, all that a sighted player takes in after an order. */
export function announcement(t: Translate, snapshot: QuestSnapshot): string {
  const { hero, enemy, lastRound, location } = snapshot;
  const log = logText(t, snapshot);
  if (snapshot.status === 'over') return log;
  const threat = threatText(t, enemy);
  if (!enemy.intent) return lastRound ? `${log} ${threat}` : `${t(`where.${location}`)}. ${log} ${threat}`;
  const standing = t('log.standing', {
    hp: hero.hp,
    mana: hero.mana,
    enemy: t(`who.${enemy.kind}`),
    enemyHp: enemy.hp,
    move: t(`intent.${enemy.intent.move}`),
    damage: damageText(t, enemy.intent.damage, enemy.intent.criticalDamage),
  });
  return `${log} ${standing} ${threat}`;
}

const battleFacts = (t: Translate, { hero, enemy, location }: QuestSnapshot): Facts => ({
  hero: t(`art.${hero.kind}`),
  enemy: t(`art.${enemy.kind}`),
  place: t(`art.${location}`),
});

/** The picture in a sentence: who faces whom and where, or which of them has fallen. */
export function battleText(t: Translate, snapshot: QuestSnapshot): string {
  const facts = battleFacts(t, snapshot);
  if (snapshot.hero.hp <= 0) return t('art.fallen', facts);
  return t(snapshot.enemy.hp <= 0 ? 'art.slain' : 'art.facing', facts);
}

/** How the quest ended. */
export function endingText(t: Translate, snapshot: QuestSnapshot): string {
  if (snapshot.scenario?.expired) return t('chronicle.quest.expired');
  return snapshot.enemy.hp <= 0
    ? t('chronicle.quest.won', battleFacts(t, snapshot))
    : battleText(t, snapshot);
}
