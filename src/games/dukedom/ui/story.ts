import type { Replay } from '../../../engine/save.ts';
import { times } from '../../../ui/times.ts';
import { dukedomRules } from '../rules/index.ts';
import type { Dukedom, Moment, Report } from '../rules/types.ts';

/** The kinds of moment, the most worth telling first. */
const PRIORITY: Moment['code'][] = [
  'rebellion',
  'conquest',
  'famine',
  'pardoned',
  'raided',
  'repulsed',
  'defended',
  'catastrophe',
  'growth',
];
const MOMENTS_TOLD = 3;
const EPISODES_TOLD = 3;

/** One of the deck's events, with the answer that it got. */
export type Episode = NonNullable<Report['event']> & { year: number };

/** The greatest moment of each of the first few kinds, in the order of their years. */
export function highlights(moments: readonly Moment[]): Moment[] {
  const greatestFirst = [...moments].sort((a, b) => b.count - a.count);
  return PRIORITY.flatMap((kind) => greatestFirst.find(({ code }) => code === kind) ?? [])
    .slice(0, MOMENTS_TOLD)
    .sort((a, b) => a.year - b.year);
}

/** The state forgets past events, so they are found by playing the replay again. */
function allEpisodes({ start: state, commands }: Replay<Dukedom>): Episode[] {
  const found: Episode[] = [];
  const world = dukedomRules.open(state, ({ type }) => {
    const event = state.current?.event;
    if (type === 'chosen' && event) found.push({ ...event, year: state.turn + 1 });
  });
  for (const [, command] of commands) world.apply(command, 0);
  return found;
}

/** An event from each third of a reign: a mishap if that third had one, else its first. */
export function episodes(replay: Replay<Dukedom>): Episode[] {
  const all = allEpisodes(replay);
  const thirds = times(EPISODES_TOLD, (third) =>
    all.filter((_, index) => Math.floor((index * EPISODES_TOLD) / all.length) === third),
  );
  return thirds.flatMap((third) => third.find(({ mishap }) => mishap) ?? third[0] ?? []);
}
