import type { Caption } from '../../../runtime/game-module.ts';
import type { Quest } from '../rules/types.ts';

/** The hero, the difficulty, the keys won, and the fight in hand or else the place. */
const caption: Caption<Quest> = ({ phase, hero, enemy, difficulty, keys, missingKeys, location }, { t }) => {
  const level = t(`difficulty.${difficulty}`);
  if (phase === 'choosing') return `${t('tale.unchosen')} · ${level}`;
  return [
    t(`who.${hero.kind}`),
    level,
    t('tale.keys', { held: keys.length, all: keys.length + missingKeys.length }),
    phase === 'combat'
      ? t('tale.fight', { enemy: t(`who.${enemy.kind}`), hp: hero.hp, max: hero.maxHp })
      : t(`where.${location}`),
  ].join(' · ');
};

export default caption;
