// Where a draft's castles stand: on a map that is dealt from its seed, until an edit lays them out by hand.
import { overlay } from '../../../../engine/numbers.ts';
import { createState } from '../../rules/create.ts';
import { RULE_SETS } from '../../rules/numbers.ts';
import { capacity } from '../../rules/placement.ts';
import { takeSnapshot } from '../../rules/snapshot.ts';
import { TROOPS, type ConquestSnapshot, type Numbers } from '../../rules/types.ts';
import { fill, patch, patchOptional, type Draft, type DraftCastle } from './draft.ts';

/** Its sides are odd, as a castle's are, so that one can stand in the very middle. */
const FIRST_SIZE = { gridWidth: 121, gridHeight: 81 };
/** A random map is about as crowded as the game's own, up to a number that can still be edited by hand. */
const CELLS_A_CASTLE = 900;
const MOST_DEALT = 60;

export type LaidOut = Draft & { castles: DraftCastle[] };

/** The realm as its game would begin, whatever faults its layout has. */
export function pictureOf(draft: Draft): ConquestSnapshot {
  const filled = fill(draft);
  const { dukes, rules } = filled;
  const castles = filled.castles?.map((castle) =>
    (castle.owner ?? 0) < dukes.length ? castle : { ...castle, owner: null },
  );
  const numbers = overlay<Numbers>(RULE_SETS[rules], filled.numbers);
  return takeSnapshot(createState({ ...filled, castles, numbers }), Math.max(0, dukes.indexOf('human')));
}

/** The draft with its castles written out, as they are pictured. */
export function layOut(draft: Draft): LaidOut {
  if (draft.castles) return draft as LaidOut;
  const castles = pictureOf(draft).castles.map(({ name, x, y, door, owner, level, gold, troops }) => {
    const garrison = Object.fromEntries(TROOPS.map((troop) => [troop, troops[troop] || undefined]));
    return patch<DraftCastle>(
      { name, x, y, door, level },
      { owner: owner ?? undefined, gold: gold || undefined, troops: patchOptional(undefined, garrison) },
    );
  });
  return { ...patch(draft, { neutrals: undefined }), castles };
}

export function emptyDraft(seed: string): LaidOut {
  return { mode: 'conquest', seed, ...FIRST_SIZE, dukes: ['human', 'normal'], castles: [] };
}

/** A random map with the size, the dukes and the rules of another draft, as far as it has room for them. */
export function randomDraft(seed: string, like: Draft): LaidOut {
  const { gridWidth, gridHeight, dukes: given, rules } = fill(like);
  const room = capacity(gridWidth, gridHeight);
  const dukes = given.slice(0, room);
  const wanted = Math.round((gridWidth * gridHeight) / CELLS_A_CASTLE);
  const neutrals = Math.max(0, Math.min(room, wanted, MOST_DEALT) - dukes.length);
  return layOut({ mode: 'conquest', seed, rules, gridWidth, gridHeight, dukes, neutrals });
}

export const resize = (draft: Draft, size: Pick<Draft, 'gridWidth' | 'gridHeight'>): Draft =>
  patch<Draft>(layOut(draft), size);
