import type { Replay } from '../../../engine/save.ts';
import { dukedomRules } from '../rules/index.ts';
import type { Dukedom, Moment, Report } from '../rules/types.ts';

/** What a chronicler would mention first. */
const WEIGHT: Moment['code'][] = [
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
const TOLD = 3;

export type Episode = NonNullable<Report['event']> & { year: number };

/** The greatest moment of each of the weightiest kinds, in the order of their years. */
export function highlights(moments: readonly Moment[]): Moment[] {
  const greatestFirst = [...moments].sort((a, b) => b.count - a.count);
  return WEIGHT.flatMap((kind) => greatestFirst.find(({ code }) => code === kind) ?? [])
    .slice(0, TOLD)
    .sort((a, b) => a.year - b.year);
}

/** An event from each third of a reign, a mishap if it had one. The state forgets them, so the record is played again. */
export function episodes({ start: state, commands }: Replay<Dukedom>): Episode[] {
  const all: Episode[] = [];
  const world = dukedomRules.open(state, ({ type }) => {
    if (type === 'chosen') all.push({ ...state.current!.event!, year: state.turn + 1 });
  });
  for (const [, command] of commands) world.apply(command, 0);
  return Array.from({ length: TOLD }).flatMap((_, third) => {
    const part = all.filter((_, index) => Math.floor((index * TOLD) / all.length) === third);
    return part.find(({ mishap }) => mishap) ?? part[0] ?? [];
  });
}
