import { CASTLE_SIZE, DOORS, type Controller, type Door } from '../../rules/types.ts';
import { nameGiver, onGrid, removeCastles, type Size } from './castles.ts';
import { fill, patch, type Draft, type DraftCastle } from './draft.ts';
import { removeDuke } from './dukes.ts';
import { layOut, type LaidOut } from './layout.ts';

export interface Mirroring {
  /** The half that stays as it is. */
  keep: Door;
  /** Whether its copy is turned half round the map's centre, and not reflected in the middle line. */
  rotate: boolean;
}

/** The rules want a free cell between two castles. */
const meet = (a: DraftCastle, b: DraftCastle): boolean =>
  Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) <= CASTLE_SIZE;

const isSideways = (side: Door): boolean => side === 'west' || side === 'east';

function imageOf(castle: DraftCastle, size: Size, { keep, rotate }: Mirroring): DraftCastle {
  const { x, y, door = 'south' } = castle;
  const flips = (side: Door) => rotate || isSideways(side) === isSideways(keep);
  return {
    ...castle,
    ...onGrid(size, [
      flips('west') ? size.gridWidth - CASTLE_SIZE - x : x,
      flips('north') ? size.gridHeight - CASTLE_SIZE - y : y,
    ]),
    door: flips(door) ? DOORS[(DOORS.indexOf(door) + 2) % DOORS.length] : door,
  };
}

function isInKeptHalf(castle: DraftCastle, image: DraftCastle, keep: Door): boolean {
  const [across, down] = [image.x - castle.x, image.y - castle.y];
  const lead = isSideways(keep) ? across || down : down || across;
  return lead > 0 === (keep === 'west' || keep === 'north');
}

/** Gives each of these seats a counterpart: a duke who is not `busy`, or else a new one. */
function pairSeats(given: Controller[], seats: number[], busy: Set<unknown>) {
  const dukes = [...given];
  const free = [...dukes.keys()].filter((seat) => !busy.has(seat));
  const like = (seat: number): Controller => (dukes[seat] === 'human' ? 'normal' : dukes[seat]);
  const counterparts = new Map(seats.map((seat) => [seat, free.shift() ?? dukes.push(like(seat)) - 1]));
  return { dukes, counterparts, spare: free };
}

/**
 * Makes one half of the map the image of the other, or answers `null` if the kept half has no castle. A castle
 * that would meet its own image moves to the middle, and one that stands where an image falls keeps its name and id.
 */
export function mirror(given: Draft, mirroring: Mirroring): LaidOut | null {
  const draft = layOut(given);
  const filled = fill(draft);
  const all = draft.castles.map((castle, id) => ({ id, castle, image: imageOf(castle, filled, mirroring) }));
  const central = all.filter(({ castle, image }) => meet(castle, image));
  const outer = all.filter(({ castle, image }) => !meet(castle, image));
  const kept = outer.filter(({ castle, image }) => isInKeptHalf(castle, image, mirroring.keep));
  if (!kept.length) return null;

  const owners = (group: typeof all) => group.flatMap(({ castle }) => castle.owner ?? []);
  const seats = [...new Set(owners(kept))].filter((seat) => seat < filled.dukes.length).sort((a, b) => a - b);
  const { dukes, counterparts, spare } = pairSeats(filled.dukes, seats, new Set(seats));

  const castles = [...draft.castles];
  for (const { id, castle, image } of central) {
    castles[id] = { ...castle, ...onGrid(filled, [(castle.x + image.x) / 2, (castle.y + image.y) / 2]) };
  }
  const replaced = new Set(outer.filter((each) => !kept.includes(each)));
  const newName = nameGiver(draft);
  for (const { image } of kept) {
    const twin = [...replaced].find(({ castle }) => meet(castle, image));
    if (twin) replaced.delete(twin);
    const name = twin ? twin.castle.name : newName();
    castles[twin?.id ?? castles.length] = patch(image, { name, owner: counterparts.get(image.owner ?? -1) });
  }
  const mirrored = removeCastles(
    { ...draft, dukes, castles },
    [...replaced].map(({ id }) => id),
  );
  // A rival whose every castle was in the replaced half goes with it.
  const isOusted = (seat: number) =>
    dukes[seat] !== 'human' && owners(all).includes(seat) && !owners(central).includes(seat);
  return spare.filter(isOusted).reduceRight(removeDuke, mirrored);
}
