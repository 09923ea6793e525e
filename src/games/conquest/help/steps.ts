import type { Step } from '../../../ui/help/guide.ts';
import { cellsBetween } from '../rules/routes.ts';
import { might } from '../rules/troops.ts';
import type { Castle, ConquestSnapshot, Numbers, Troop } from '../rules/types.ts';
import { castlesOf } from '../ui/queries.ts';

/** A troop more takes about as long to afford as this many cells take to march. */
const CELLS_PER_TROOP = 20;

/** What one set of rules teaches about the first conquest. */
export interface Course {
  troop: Troop;
  /** How many of the course's troop take a castle. */
  needed(numbers: Numbers, castle: Castle): number;
  /** The steps, as they stand. */
  steps(view: View): Step[];
}

export interface View {
  owned: Castle[];
  /** The first castle taken, if any. */
  won?: Castle;
  /** A step in the panel: it rings the item with this key, or the same one among the standing orders. */
  order(text: string, done: unknown, item: number, standing?: boolean): Step;
  /** A step that names the target, and rings it unless told otherwise. */
  aim(text: string, done: unknown, ring?: string): Step;
  /** The lesson on the share and the troop count. */
  send(text: string): Step;
}

/** The standing order comes before the attack, which would otherwise take some twenty presses to prepare. */
export const original: Course = {
  troop: 'spearman',
  // Spearmen arrive a doorful at a time, and the last must outlive the garrison.
  needed: (numbers, { troops }) =>
    numbers.doorRate *
    Math.ceil(1 + might(numbers, troops, 'health') / numbers.doorRate / numbers.troops.spearman.damage),
  steps: ({ owned, won, order, aim, send }) => [
    order(
      'guide.train',
      owned.some((castle) => castle.queue[0] || castle.train),
      1,
    ),
    order(
      'guide.standing',
      owned.some((castle) => castle.train),
      1,
      true,
    ),
    send('guide.send'),
    aim('guide.capture', won),
    aim('guide.spend', won?.queue[0] ?? won?.train),
  ],
};

const piece = (castle: Castle) => `[data-castle="${castle.id}"]`;
const key = (name: string | number) => `[aria-keyshortcuts="${name}"]`;

/** Follows one player through a course, from `start`. The function that it gives tells how the steps stand. */
export function follow(course: Course, start: ConquestSnapshot) {
  const { numbers, seat } = start;
  let bound: number | undefined;
  return (now: ConquestSnapshot, selected: number | null): Step[] => {
    const { castles } = now;
    const owned = castlesOf(now);
    const [home] = owned;
    if (!home) return [];
    // Garrisons count as they were at the start, so that the target changes only if another duke takes it.
    const needed = ({ id, owner }: Castle) =>
      course.needed(numbers, (owner === null ? start : now).castles[id]);
    const effort = ({ id, owner, x, y }: Castle) =>
      (owner === null ? 0 : 1e6) +
      course.needed(numbers, start.castles[id]) * CELLS_PER_TROOP +
      cellsBetween([home.x, home.y], [x, y]);
    const won = owned.find(({ id }) => start.castles[id].owner !== seat);
    // Too small an army does not count, or an early drag would skip the lesson.
    bound ??= now.armies.find(
      ({ owner, to, waiting, marching }) =>
        owner === seat && waiting[course.troop] + marching[course.troop] >= needed(castles[to]),
    )?.to;
    const target =
      won ??
      castles[bound!] ??
      castles.reduce((a, b) => (b.owner !== seat && (a === home || effort(b) < effort(a)) ? b : a), home);
    const facts = { castle: target.name, count: needed(target), cost: numbers.troops.spearman.cost };
    const aim: View['aim'] = (text, done, ring = piece(target)) => ({ key: text, done: !!done, ring, facts });
    return course.steps({
      owned,
      won,
      aim,
      order(text, done, item, standing) {
        const control = standing ? `${key('T')},.keep ${key(item)}` : `.items ${key(item)}`;
        return aim(text, won ?? done, castles[selected!]?.owner === seat ? control : piece(home));
      },
      send: (text) => aim(text, won ?? castles[bound!], `${piece(target)},.send-share>b`),
    });
  };
}
