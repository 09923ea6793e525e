import type { Outlook, Site, Stakes } from './outlook.ts';

/** Two wary dukes would face each other for ever. The master has no memory, so it reads a deadlock off the map. */
export interface Mood {
  /** The turns that its castles would need to train all its troops: a sign of how long they have stood idle. */
  lull: number;
  /** From 0 to 1, as a game drags on with few castles won. At 1 it fears nothing, and wears its quarry down. */
  restless: number;
  /** The weakest neutral castle on its side of the map. */
  quarry: number | null;
  /** What the risk to its castles is multiplied by. */
  fear: number;
}

const square = (value: number): number => value * value;

export function moodOf(
  { view, seat, numbers, weights }: Stakes,
  posts: (Site & { outlook: Outlook; nearness: number })[],
): Mood {
  let castles = 0;
  let hoard = 0;
  let income = 0;
  let quarry = null;
  let weakest = Infinity;
  for (const { castle, output, nearness, outlook } of posts) {
    const { owner, garrison } = outlook;
    if (owner === seat) {
      castles++;
      hoard += garrison.price(numbers);
      income += output;
    } else if (owner === null && nearness > 0 && garrison.health < weakest) {
      quarry = castle.id;
      weakest = garrison.health;
    }
  }
  castles ||= 1;
  const lull = hoard / (income || 1);
  // A growing host takes longer to defeat, which gives a new castle time to pay for itself. So waiting may pay.
  const wait = weights.nerve * castles + weights.hoarding * lull;
  const poise = 1 / (1 + square(square(view.turn / wait)));
  const fear = (poise * (1 + weights.lastStand / castles)) / (1 + square(lull / weights.calm));
  return { lull, restless: 1 - poise, quarry, fear };
}
