import { DukesError } from '../../../engine/error.ts';
import { badOption, missingOption } from '../../../engine/fields.ts';
import { MAX_TROOPS } from './limits.ts';
import type { CastlePlan, Setup } from './options.ts';
import { prizesOf } from './prizes.ts';
import { total } from './troops.ts';
import { CASTLE_SIZE } from './types.ts';

/** Throws unless castles stand on the grid, belong to real dukes, and leave a way to every door. */
export function checkLayout(castles: CastlePlan[], width: number, height: number, seats: number): void {
  castles.forEach((castle, id) => {
    const limits = [
      ['x', width - CASTLE_SIZE],
      ['y', height - CASTLE_SIZE],
      ['owner', seats - 1],
    ] as const;
    for (const [key, max] of limits) {
      const value = castle[key] ?? 0;
      if (value > max) throw badOption(`castles.${id}.${key}`, `0…${max}`, value);
    }
    const first = castles.findIndex(
      ({ x, y }) => Math.max(Math.abs(x - castle.x), Math.abs(y - castle.y)) <= CASTLE_SIZE,
    );
    if (first < id) {
      const message = `"castles.${first}" and "castles.${id}" overlap or touch; leave a free cell between them.`;
      throw new DukesError('castles-overlap', message, { first, second: id });
    }
  });
  if (castles.every(({ owner }) => owner === null)) {
    throw new DukesError('no-owner', 'At least one of the "castles" needs an "owner".');
  }
}

/** What a hand-laid map must satisfy besides its layout. */
export function checkCastles(castles: CastlePlan[]): void {
  castles.forEach(({ name }, id) => {
    if (!name || castles.findIndex((other) => other.name === name) === id) return;
    throw new DukesError('same-name', `"castles.${id}.name" repeats "${name}".`, { name });
  });
}

function checkGoal({ goal, castles, dukes, deadline = Infinity }: Setup, lastCastle: number): void {
  if (!goal) return;
  prizesOf(goal).forEach((id, index, ids) => {
    const field = goal.type === 'hold' ? 'goal.castle' : `goal.castles.${index}`;
    if (id > lastCastle) throw badOption(field, `0…${lastCastle}`, id);
    if (ids.indexOf(id) < index) throw badOption(field, `≠ goal.castles.${ids.indexOf(id)}`, id);
  });
  if ('turns' in goal && goal.turns > deadline) {
    const message = `The "goal" takes ${goal.turns} turns, but the "deadline" is turn ${deadline}.`;
    throw new DukesError(
      'bad-option',
      message,
      { field: 'deadline', turns: goal.turns, deadline },
      'goal-too-long',
    );
  }
  // On a random map, each duke starts in the castle of its own number.
  const seat = Math.max(0, dukes.indexOf('human'));
  const isOwn = (id: number): boolean => (castles ? castles[id]?.owner : id) === seat;
  if (goal.type === 'capture' && goal.castles.every(isOwn)) {
    const message = 'The player holds all of "goal.castles" from the start, and would win at once.';
    throw new DukesError('bad-option', message, { field: 'goal.castles.0' }, 'goal-met');
  }
}

/** Throws unless the goal and the events name real castles, and all the troops together are within the limit. */
export function checkScenario(setup: Setup): void {
  const { castles, dukes, neutrals, events = [] } = setup;
  const lastCastle = (castles?.length ?? dukes.length + neutrals) - 1;
  checkGoal(setup, lastCastle);
  events.forEach(({ castle, troops, gold }, index) => {
    const field = `events.${index}.castle`;
    if (castle === undefined && (troops || gold)) throw missingOption(field);
    if (castle! > lastCastle) throw badOption(field, `0…${lastCastle}`, castle!);
  });
  const asked = [...(castles ?? []), ...events].reduce(
    (sum, { troops }) => sum + (troops ? total(troops) : 0),
    0,
  );
  if (asked > MAX_TROOPS) {
    const message = `The "castles"${events.length ? ' and "events"' : ''} hold ${asked} troops; the limit is ${MAX_TROOPS}.`;
    throw new DukesError('too-many-troops', message, { asked, limit: MAX_TROOPS });
  }
}
