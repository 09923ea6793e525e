import type { Controller } from '../../rules/types.ts';
import { fill, patch, type Draft } from './draft.ts';
import { layOut, type LaidOut } from './layout.ts';

export const addDuke = (draft: Draft): LaidOut => ({
  ...layOut(draft),
  dukes: [...fill(draft).dukes, 'normal'],
});

export const setController = (draft: Draft, seat: number, controller: Controller): Draft => ({
  ...draft,
  dukes: fill(draft).dukes.with(seat, controller),
});

/** An empty name leaves it to the game. */
export function nameDuke(draft: Draft, seat: number, name: string): Draft {
  const length = Math.max(seat + 1, draft.names?.length ?? 0);
  const names = Array.from({ length }, (_, at) => (at === seat ? name : draft.names?.[at]) || null);
  const named = names.slice(0, names.findLastIndex(Boolean) + 1);
  return patch(draft, { names: named.length ? named : undefined });
}

/** The duke's castles become neutral, and later dukes keep theirs. */
export function removeDuke(given: Draft, seat: number): LaidOut {
  const draft = layOut(given);
  return patch(draft, {
    dukes: fill(draft).dukes.toSpliced(seat, 1),
    names: draft.names?.toSpliced(seat, 1),
    castles: draft.castles.map((castle) => {
      const owner = castle.owner ?? -1;
      return owner < seat ? castle : patch(castle, { owner: owner === seat ? undefined : owner - 1 });
    }),
  });
}
