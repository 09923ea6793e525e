import type { Caption } from '../../../runtime/game-module.ts';
import type { Quest } from '../rules/types.ts';

/** The hero, the difficulty, the keys won, and the fight in hand or else the place. */
const caption: Caption<Quest> = ({ phase, hero, enemy, difficulty, keys, missingKeys, location }, tag) => {
  const level = tag.t(`difficulty.${difficulty}`);
  if (phase === 'choosing') return `${tag.t('tale.unchosen')} · ${level}`;
  return [
    tag.t(`who.${hero.kind}`),
    level,
    tag.t('tale.keys', { held: keys.length, all: keys.length + missingKeys.length }),
    phase === 'combat'
      ? tag.t('tale.fight', { enemy: tag.t(`who.${enemy.kind}`), hp: hero.hp, max: hero.maxHp })
      : tag.t(`where.${location}`),
  ].join(' · ');
};

export default caption;
