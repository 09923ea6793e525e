import assert from 'node:assert/strict';
import { interleave, median, ratio } from '../measure.js';
import { crowdedBattle } from '../crowded-battle.js';
import { withTag } from '../browser.js';

export default () =>
  withTag('mode="defense"', async (play) => {
    const side = (count) => async () => {
      const { frames, elapsed, snapshot } = await play(crowdedBattle(count));
      assert.equal(snapshot.phase, 'battle');
      assert.ok(snapshot.enemies.length >= count, 'Every enemy must still be on the field.');
      return (1000 * frames) / elapsed;
    };
    const [empty, horde] = (await interleave(5, [0, 500].map(side))).map(median);
    return [
      ratio("Frames with 500 of defense's enemies in view, against none", horde, empty, 'a second', {
        least: 0.8,
      }),
    ];
  });
