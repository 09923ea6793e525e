import type { TagContext } from '../../../runtime/tag-context.ts';
import type { Action, Blow, HeroKind, QuestSnapshot, Round } from '../rules/types.ts';

type Translate = TagContext['t'];

export const actionName = (t: Translate, action: Action, hero: HeroKind): string =>
  t(`deed.${action === 'special' ? hero : action}`);

function blowText(t: Translate, { by, type, twist, amount }: Blow, { enemy }: Round): string {
  const text = t(`log.${by}.${type}`, { enemy: t(`who.${enemy}`), amount });
  return twist ? t(`log.${twist}`, { text }) : text;
}

export const roundText = (t: Translate, round: Round, blows = round.blows): string =>
  blows.map((blow) => `${blowText(t, blow, round)}.`).join(' ');

/** The latest round or, before one, how things stand. `brief` leaves out the blows that led to a win. */
export function logText(t: Translate, now: QuestSnapshot, brief = false): string {
  const { lastRound: round, phase, enemy } = now;
  const facts = { enemy: t(`who.${enemy.kind}`), place: t(`where.${now.location}`) };
  const prospect = now.castleOpen
    ? 'open'
    : now.missingKeys.some((key) => key === enemy.kind)
      ? 'guards'
      : 'spent';
  if (!round) return t(phase === 'combat' ? 'log.begins' : `log.${prospect}`, facts);
  const won = round.result === 'won' && now.status === 'playing';
  const blows = won && brief ? round.blows.slice(-1) : round.blows;
  const lines = [roundText(t, round, blows)];
  if (round.key) lines.push(t('log.key'));
  if (won) lines.push(t(`log.${prospect}`, facts));
  return lines.join(' ');
}

/** All that a sighted player takes in after a command. */
export function account(t: Translate, now: QuestSnapshot): string {
  const { hero, enemy } = now;
  const { intent } = enemy;
  if (!intent) return `${now.lastRound ? '' : `${t(`where.${now.location}`)}. `}${logText(t, now)}`;
  return `${logText(t, now)} ${t('log.standing', {
    hp: hero.hp,
    mana: hero.mana,
    enemy: t(`who.${enemy.kind}`),
    enemyHp: enemy.hp,
    move: t(`intent.${intent.move}`),
    damage: intent.damage,
  })}`;
}
