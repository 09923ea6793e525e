import { createRandom } from '../../../../engine/random.ts';
import { castleName } from '../../rules/names.ts';
import { CASTLE_SIZE, DOORS, type Goal, type Point } from '../../rules/types.ts';
import { fill, patch, type Draft, type DraftCastle, type DraftEvent } from './draft.ts';
import { layOut, pictureOf, type LaidOut } from './layout.ts';

const FIRST_GARRISON = { spearman: 10 };
/** How many places are tried along each side of the map, in search of room. */
const TRIALS = 16;

export interface Size {
  gridWidth: number;
  gridHeight: number;
}

/** The nearest top left cell at which a castle is wholly on the grid. */
export function onGrid({ gridWidth, gridHeight }: Size, [x, y]: Point): { x: number; y: number } {
  const within = (at: number, cells: number) => Math.max(0, Math.min(cells - CASTLE_SIZE, Math.round(at)));
  return { x: within(x, gridWidth), y: within(y, gridHeight) };
}

/** Gives names that no castle of the draft has. A castle without one would be renamed by each removal. */
export function nameGiver(draft: Draft): () => string {
  const { seed, castles } = pictureOf(draft);
  const random = createRandom(`${seed}/placed/${castles.length}`);
  const taken = new Set(castles.map(({ name }) => name));
  return () => castleName(random, taken);
}

/** The place that is farthest from the edges and from every castle. */
export function roomiestPlace(draft: Draft): Point {
  const { gridWidth, gridHeight, castles } = pictureOf(draft);
  const [right, bottom] = [gridWidth - CASTLE_SIZE, gridHeight - CASTLE_SIZE];
  const places = Array.from({ length: TRIALS * TRIALS }, (_, trial): Point => [
    (right * (trial % TRIALS)) / TRIALS,
    (bottom * Math.floor(trial / TRIALS)) / TRIALS,
  ]);
  const room = places.map(([x, y]) =>
    Math.min(
      CASTLE_SIZE + 2 * Math.min(x, y, right - x, bottom - y),
      ...castles.map((castle) => Math.max(Math.abs(castle.x - x), Math.abs(castle.y - y))),
    ),
  );
  return places[room.indexOf(Math.max(...room))];
}

/** Adds a castle as the last. It goes to the first duke who has none, and is otherwise neutral. */
export function addCastle(given: Draft, place: Point): LaidOut {
  const draft = layOut(given);
  const filled = fill(draft);
  const landless = filled.dukes.findIndex((_, seat) => !draft.castles.some(({ owner }) => owner === seat));
  const castle = patch<DraftCastle>(
    { name: nameGiver(draft)(), ...onGrid(filled, place) },
    { owner: landless < 0 ? undefined : landless, troops: FIRST_GARRISON },
  );
  return { ...draft, castles: [...draft.castles, castle] };
}

export function changeCastle(given: Draft, id: number, changes: Partial<DraftCastle>): LaidOut {
  const draft = layOut(given);
  return { ...draft, castles: draft.castles.with(id, patch(draft.castles[id], changes)) };
}

export const moveCastle = (draft: Draft, id: number, place: Point): LaidOut =>
  changeCastle(draft, id, onGrid(fill(draft), place));

/** Turns its door a quarter clockwise. */
export function turnCastle(draft: Draft, id: number): LaidOut {
  const { door = 'south' } = layOut(draft).castles[id];
  return changeCastle(draft, id, { door: DOORS[(DOORS.indexOf(door) + 1) % DOORS.length] });
}

/** Hands it to the next duke, and from the last to nobody. */
export function passCastle(draft: Draft, id: number): LaidOut {
  const next = (layOut(draft).castles[id].owner ?? -1) + 1;
  return changeCastle(draft, id, { owner: next < fill(draft).dukes.length ? next : undefined });
}

/** A castle's id after a removal, or `undefined` if it is gone. */
type Renumber = (id: number) => number | undefined;

function renumberGoal(goal: Goal | undefined, renumber: Renumber): Goal | undefined {
  if (goal?.type === 'hold') {
    const castle = renumber(goal.castle);
    return castle === undefined ? undefined : { ...goal, castle };
  }
  if (goal?.type !== 'capture') return goal;
  const castles = goal.castles.flatMap((id) => renumber(id) ?? []);
  return castles.length ? { ...goal, castles } : undefined;
}

function renumberEvent(event: DraftEvent, renumber: Renumber): DraftEvent[] {
  if (event.castle === undefined) return [event];
  const castle = renumber(event.castle);
  if (castle !== undefined) return [{ ...event, castle }];
  return event.say ? [{ turn: event.turn, say: event.say }] : [];
}

/** The goal and the events go on naming the same castles. What named only removed ones goes too, but for its words. */
export function removeCastles(given: Draft, ids: number[]): LaidOut {
  const draft = layOut(given);
  const gone = new Set(ids);
  const renumber: Renumber = (id) => (gone.has(id) ? undefined : id - ids.filter((each) => each < id).length);
  return patch(draft, {
    castles: draft.castles.filter((_, id) => !gone.has(id)),
    goal: renumberGoal(draft.goal, renumber),
    events: draft.events?.flatMap((event) => renumberEvent(event, renumber)),
  });
}
