import type { Caption } from '../../../runtime/game-module.ts';
import type { Dukedom } from '../rules/types.ts';

const caption: Caption<Dukedom> = ({ name, difficulty, peasants, land, kingAttitude }, tag) =>
  tag.t('reign.caption', {
    name,
    difficulty: tag.t(`reign.${difficulty}`),
    peasants,
    land,
    favour: kingAttitude,
  });

export default caption;
