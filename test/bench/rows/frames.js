import { interleave, median, ratio } from '../measure.js';
import { withMarchingTroops } from '../browser.js';

export default () =>
  withMarchingTroops(200, async (play) => {
    const side = (troops) => async () => {
      const { frames, elapsed } = await play(troops);
      return (1000 * frames) / elapsed;
    };
    const [empty, crowd, horde] = (await interleave(5, [0, 10_000, 50_000].map(side))).map(median);
    return [
      ratio('Frames with 10,000 troops marching in view, against none', crowd, empty, 'a second', {
        least: 0.8,
      }),
      ratio('The same, with 50,000', horde, empty, 'a second'),
    ];
  });
