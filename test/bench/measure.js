import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/** The engine as it is shipped. */
export const { createGame, exportReplay, restoreGame } = await import(
  pathToFileURL(resolve(process.env.DUKES_DIST || 'dist', 'engine.js')).href
);

export const sum = (values) => values.reduce((a, b) => a + b, 0);
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** Milliseconds of processor time, which other programs disturb less than they do the clock. */
export function cpuTime(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Samples the sides in turn, so that a busy spell falls on all alike. The first round only warms up. */
export async function interleave(rounds, sides) {
  const samples = sides.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, side] of sides.entries()) samples[index].push(await side(round));
  }
  return samples.map((taken) => taken.slice(1));
}

/** A line of the table. Without `most` or `least` it has no target. */
export function ratio(measure, value, baseline, unit, { most, least } = {}) {
  const times = value / baseline;
  return {
    measure,
    sides: `${figure(value)} against ${figure(baseline)} ${unit}`,
    result: `×${times.toFixed(2)}`,
    ...(most && { target: `at most ×${most}`, met: times <= most }),
    ...(least && { target: `at least ×${least}`, met: times >= least }),
  };
}
