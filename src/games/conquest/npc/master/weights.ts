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
  horizon: 171,
  horizonGrowth: 2.06,
  reach: 155,
  transit: 0.0829,
  settling: 0.163,
  rivalTraining: 1.48,
  rivalRelief: 0.546,
  rivalQueue: 0.76,
  doubt: 0.336,
  relief: 0.102,
  homeOutput: 15.4,
  fieldOutput: 6.74,
  fear: 0.161,
  menace: 0.0844,
  claim: 0.1,
  upset: 0.677,
  caution: 0.25,
  dread: 0.149,
  buildUp: 5.4,
  wariness: 0.454,
  overrun: 0.501,
  alarm: 0.8,
  daring: 0.175,
  wear: 0.152,
  quarry: 6.2,
  lastStand: 0.589,
  nerve: 831,
  calm: 1290,
  spite: 1.67,
  lead: 2.77,
  haste: 0.0359,
  thrift: 0.0351,
  inertia: 0.0508,
  batch: 14.9,
  spearman: 1.05,
  knight: 0.0943,
  catapult: 0.34,
  patience: 170,
  patienceGrowth: 0.144,
  leisure: 0.481,
  urgency: 1.19,
};

const WALLED: Weights = {
  horizon: 1640,
  horizonGrowth: 0.239,
  reach: 25.5,
  transit: 0.0719,
  settling: 0.116,
  rivalTraining: 1.23,
  rivalRelief: 0.093,
  rivalQueue: 0.448,
  doubt: 0.0612,
  relief: 0.143,
  homeOutput: 36.9,
  fieldOutput: 40.4,
  fear: 0.579,
  menace: 0.145,
  claim: 0.123,
  upset: 0.0715,
  caution: 0.251,
  dread: 0.116,
  buildUp: 9.81,
  wariness: 0.118,
  overrun: 4.72,
  alarm: 1.79,
  daring: 0.835,
  wear: 0.422,
  quarry: 1.7,
  lastStand: 0.311,
  nerve: 2080,
  calm: 646,
  spite: 0.885,
  lead: 1.85,
  haste: 0.166,
  thrift: 0.0737,
  inertia: 0.101,
  batch: 72.9,
  spearman: 0.669,
  knight: 0.618,
  catapult: 3.15,
  patience: 454,
  patienceGrowth: 0.379,
  leisure: 0.399,
  urgency: 0.529,
};

/** Walls make a slower game of it, in which levels matter. */
export const weightsFor = ({ walls }: Numbers): Weights => (walls ? WALLED : OPEN);
