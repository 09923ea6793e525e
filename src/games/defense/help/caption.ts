import type { Caption } from '../../../runtime/game-module.ts';
import { isDaily } from '../campaign/record.ts';
import type { Defense } from '../rules/types.ts';

/** Such as "2. Two Fords · Hard · wave 3/8 · castle 18/20". */
const caption: Caption<Defense> = (
  { seed, mission, difficulty, phase, wave, waves, castle, outcome },
  tag,
) => {
  const current = phase === 'battle' || outcome ? wave : wave + 1;
  return [
    tag.t(mission === 'endless' && isDaily(seed) ? 'title.daily' : `mission.${mission}`),
    tag.t(`campaign.${difficulty}`),
    tag.t('marshal.standing', {
      wave: waves ? `${current}/${waves}` : current,
      castle: `${castle.hp}/${castle.maxHp}`,
    }),
  ].join(' · ');
};

export default caption;
