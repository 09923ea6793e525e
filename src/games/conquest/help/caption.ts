import type { Caption } from '../../../runtime/game-module.ts';
import type { Conquest } from '../rules/index.ts';

/** Such as "Siege, 160×100 · 3 rivals (Hard) · 4 of 16 castles". */
const caption: Caption<Conquest> = ({ rules, gridWidth, gridHeight, dukes, castles, seat }, tag) => {
  const rivals = dukes.filter(({ id }) => id !== seat).map(({ controller }) => controller);
  const [level] = rivals;
  const hasOneLevel = new Set(rivals).size === 1 && level !== 'human';
  const held = castles.filter(({ owner }) => owner === seat);
  return [
    tag.t('caption.realm', { rules: tag.t(`rules.${rules}`), width: gridWidth, height: gridHeight }),
    tag.t('caption.rivals', { count: rivals.length }) +
      (hasOneLevel ? ` (${tag.t(`difficulty.${level}`)})` : ''),
    tag.t('caption.castles', { count: held.length, of: castles.length }),
  ].join(' · ');
};

export default caption;
