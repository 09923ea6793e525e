import * as measure from './measure.js';
import { worstCases } from './worst-cases.js';

const { cpuTime, figure, interleave, median } = measure;

/** A line for each of the worst `orders` or `files`: its time at the usual size, and at ten times that. */
export async function worstRows(kind) {
  const lines = [];
  for (const [name, prepare] of Object.entries(worstCases(measure)[kind])) {
    const sizes = [];
    const side = (scale, index) => () => {
      const work = prepare(scale);
      sizes[index] = work.characters;
      globalThis.gc();
      return cpuTime(work);
    };
    const [usual, tenfold] = (await interleave(3, [1, 10].map(side))).map(median);
    const files = sizes[0] ? `, for ${sizes.map((size) => figure(size / 1000)).join(' and ')} KB` : '';
    lines.push({
      measure: name,
      sides: `${figure(usual)} ms, and ${figure(tenfold)} ms at ten times the size${files}`,
      result: `×${(tenfold / usual).toFixed(1)}`,
      target: 'under a second',
      met: tenfold < 1000,
    });
  }
  return lines;
}
