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
  horizon: 148,
  horizonGrowth: 2.14,
  reach: 151,
  transit: 0.131,
  settling: 0.225,
  rivalTraining: 1.39,
  rivalRelief: 0.602,
  rivalQueue: 1.08,
  doubt: 0.216,
  relief: 0.113,
  homeOutput: 15.5,
  fieldOutput: 3.97,
  fear: 0.125,
  menace: 0.0632,
  claim: 0.103,
  upset: 0.478,
  caution: 0.316,
  dread: 0.132,
  buildUp: 9.72,
  wariness: 0.519,
  overrun: 0.603,
  alarm: 0.735,
  daring: 0.184,
  wear: 0.106,
  quarry: 2.5,
  lastStand: 0.383,
  nerve: 1140,
  calm: 594,
  spite: 1.29,
  lead: 1.85,
  haste: 0.0337,
  thrift: 0.0538,
  inertia: 0.0343,
  batch: 23.3,
  spearman: 0.951,
  knight: 0.13,
  catapult: 0.507,
  patience: 270,
  patienceGrowth: 0.2,
  leisure: 0.546,
  urgency: 0.959,
};

const WALLED: Weights = {
  horizon: 1660,
  horizonGrowth: 0.203,
  reach: 35.2,
  transit: 0.079,
  settling: 0.146,
  rivalTraining: 1.36,
  rivalRelief: 0.0941,
  rivalQueue: 0.443,
  doubt: 0.0498,
  relief: 0.169,
  homeOutput: 48.5,
  fieldOutput: 39.7,
  fear: 0.468,
  menace: 0.199,
  claim: 0.108,
  upset: 0.0676,
  caution: 0.0769,
  dread: 0.0915,
  buildUp: 10.2,
  wariness: 0.156,
  overrun: 4.51,
  alarm: 2.24,
  daring: 0.724,
  wear: 0.579,
  quarry: 1.64,
  lastStand: 0.32,
  nerve: 2470,
  calm: 784,
  spite: 0.97,
  lead: 2.21,
  haste: 0.152,
  thrift: 0.0836,
  inertia: 0.0968,
  batch: 79.8,
  spearman: 0.686,
  knight: 0.841,
  catapult: 2.17,
  patience: 448,
  patienceGrowth: 0.354,
  leisure: 0.155,
  urgency: 0.548,
};

/** Walls make a slower game of it, in which levels matter. */
export const weightsFor = ({ walls }: Numbers): Weights => (walls ? WALLED : OPEN);
