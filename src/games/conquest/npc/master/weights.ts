import type { Numbers } from '../../rules/types.ts';

/** What the master cares about, and how much. Value is counted in gold, and time in turns. */
export interface Weights {
  /** The turns of output that a castle is worth, and how many more each turn of the game adds. */
  horizon: number;
  horizonGrowth: number;
  /** The march over which troops lose about two thirds of their bearing on a castle. */
  reach: number;
  /** The share of the time until they arrive that counts against troops: on the way to a friend, and to a capture. */
  transit: number;
  settling: number;
  /** What an attacked rival is expected to do: the share of its training, and of its neighbours' troops, that defends. */
  rivalTraining: number;
  rivalRelief: number;
  /** The spearmen that it allows for in a rival's queue, which it cannot see. */
  rivalQueue: number;
  /** The share of a march's time that counts against the capture of a rival's castle. */
  doubt: number;
  /** The share of the friendly troops in reach that counts towards a castle's safety. */
  relief: number;
  /** The turns of a castle's output that count towards its own safety, and towards its threat to others. */
  homeOutput: number;
  fieldOutput: number;
  /** The share of a castle's worth that is at stake when it is outmatched: the master's, a rival's, a neutral. */
  fear: number;
  menace: number;
  claim: number;
  /** The share of a castle's worth that it costs to lose it at all, since a plan to retake it may fail. */
  upset: number;
  /** The share that it counts of what a castle would lose if the nearest rivals sent all that they have. */
  caution: number;
  /** The share that it adds to that for a castle that no relief would save. */
  dread: number;
  /** The turns of their output that it adds to that. */
  buildUp: number;
  /** The share of a castle's worth that counts against a level, if such a strike would take it meanwhile. */
  wariness: number;
  /** Attackers outlast a small garrison and strike it again. One of this many spearmen is worth half its health. */
  overrun: number;
  /** How large an attack looks: a rival's on the master, and the master's on a rival. */
  alarm: number;
  daring: number;
  /** The share of a neutral garrison's price that it is worth to kill it, for the duke who is placed to follow up. */
  wear: number;
  /** The same share for a restless master's quarry. */
  quarry: number;
  /** How much more it fears for its only castle. With two it is half of this, and so on. */
  lastStand: number;
  /** It is half restless once the game has lasted this many turns for each castle that it holds. */
  nerve: number;
  /** The lull that halves its fear. */
  calm: number;
  /** What a lone rival's loss is worth, against the same loss of its own. */
  spite: number;
  /** How much more that is to a duke who is far ahead, at most. */
  lead: number;
  /** The share of their price that troops lose for every 100 cells between them and the front. */
  haste: number;
  /** How much it prefers the plan that takes fewer troops, for each 1,000 gold of them. */
  thrift: number;
  /** What a march must gain, as a share of its troops' price. */
  inertia: number;
  /** The turns of training that it weighs at once. */
  batch: number;
  /** What a troop is worth before it bears on any castle, as a share of its price. */
  spearman: number;
  knight: number;
  catapult: number;
  /** The turns within which a level must pay for itself, and how many more for each turn of the game and of a lull. */
  patience: number;
  patienceGrowth: number;
  leisure: number;
  /** How much the good that troops would do at once counts against a level. */
  urgency: number;
}

const OPEN: Weights = {
  horizon: 169,
  horizonGrowth: 1.79,
  reach: 125,
  transit: 0.219,
  settling: 0.185,
  rivalTraining: 1.39,
  rivalRelief: 0.634,
  rivalQueue: 0.7,
  doubt: 0.3,
  relief: 0.115,
  homeOutput: 16.2,
  fieldOutput: 3.95,
  fear: 0.128,
  menace: 0.0779,
  claim: 0.0747,
  upset: 0.3,
  caution: 0.324,
  dread: 0.113,
  buildUp: 11.4,
  wariness: 0.43,
  overrun: 0.518,
  alarm: 0.925,
  daring: 0.233,
  wear: 0.0683,
  quarry: 2,
  lastStand: 0.637,
  nerve: 500,
  calm: 200,
  spite: 1.21,
  lead: 1.5,
  haste: 0.0288,
  thrift: 0.0478,
  inertia: 0.0298,
  batch: 26.5,
  spearman: 1.02,
  knight: 0.182,
  catapult: 0.926,
  patience: 206,
  patienceGrowth: 0.16,
  leisure: 0.3,
  urgency: 0.552,
};

const WALLED: Weights = {
  horizon: 897,
  horizonGrowth: 0.226,
  reach: 42.8,
  transit: 0.0996,
  settling: 0.187,
  rivalTraining: 1.05,
  rivalRelief: 0.101,
  rivalQueue: 0.5,
  doubt: 0.05,
  relief: 0.167,
  homeOutput: 41.9,
  fieldOutput: 33.1,
  fear: 0.64,
  menace: 0.219,
  claim: 0.0997,
  upset: 0.1,
  caution: 0.0645,
  dread: 0.1032,
  buildUp: 10,
  wariness: 0.15,
  overrun: 4.11,
  alarm: 2.44,
  daring: 0.815,
  wear: 0.555,
  quarry: 1.2,
  lastStand: 0.308,
  nerve: 3000,
  calm: 1000,
  spite: 0.916,
  lead: 2,
  haste: 0.18,
  thrift: 0.0706,
  inertia: 0.136,
  batch: 89.9,
  spearman: 0.9,
  knight: 0.8,
  catapult: 1.6,
  patience: 408,
  patienceGrowth: 0.46,
  leisure: 0.2,
  urgency: 0.703,
};

/** Walls make a slower game of it, in which levels matter. */
export const weightsFor = ({ walls }: Numbers): Weights => (walls ? WALLED : OPEN);
