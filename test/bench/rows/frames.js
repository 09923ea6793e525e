import { interleave, median, ratio } from '../measure.js';
import { withMarchingTroops } from '../browser.js';

/** Frames a second, for each number of marching troops. */
const frameRates = (turnDuration, crowds) =>
  withMarchingTroops(turnDuration, async (play) => {
    const side = (troops) => async () => {
      const { frames, elapsed } = await play(troops);
      return (1000 * frames) / elapsed;
    };
    return (await interleave(5, crowds.map(side))).map(median);
  });

export default async () => {
  const [empty, crowd, horde] = await frameRates(200, [0, 10_000, 50_000]);
  const [quickEmpty, quickCrowd] = await frameRates(40, [0, 10_000]);
  return [
    ratio('Frames with 10,000 troops marching in view, against none', crowd, empty, 'a second', {
      least: 0.8,
    }),
    ratio('The same, with 50,000', horde, empty, 'a second'),
    ratio('The same, with 10,000 at `turn-duration="40"`', quickCrowd, quickEmpty, 'a second', {
      least: 0.9,
    }),
  ];
};
