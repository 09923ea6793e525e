import { DukesError } from '../../../engine/error.ts';
import { badOption } from '../../../engine/fields.ts';
import { MAX_TROOPS } from './limits.ts';
import type { CastlePlan } from './options.ts';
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
  const asked = castles.reduce((sum, { troops }) => sum + total(troops), 0);
  if (asked > MAX_TROOPS) {
    const message = `The "castles" hold ${asked} troops; the limit is ${MAX_TROOPS}.`;
    throw new DukesError('too-many-troops', message, { asked, limit: MAX_TROOPS });
  }
}
