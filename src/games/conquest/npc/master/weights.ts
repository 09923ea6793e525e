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
  /** The share of a lull that it adds to that. */
  hoarding: number;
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
  horizon: 188,
  horizonGrowth: 3.59,
  reach: 165,
  transit: 0.0813,
  settling: 0.146,
  rivalTraining: 1.5,
  rivalRelief: 0.632,
  rivalQueue: 0.668,
  doubt: 0.372,
  relief: 0.0984,
  homeOutput: 16.7,
  fieldOutput: 6.98,
  fear: 0.12,
  menace: 0.0924,
  claim: 0.087,
  upset: 0.81,
  caution: 0.28,
  dread: 0.182,
  buildUp: 3.4,
  wariness: 0.416,
  overrun: 0.334,
  alarm: 0.937,
  daring: 0.196,
  wear: 0.256,
  quarry: 6.75,
  lastStand: 0.365,
  nerve: 895,
  hoarding: 0.7,
  calm: 1410,
  spite: 1.71,
  lead: 2.6,
  haste: 0.0428,
  thrift: 0.0336,
  inertia: 0.061,
  batch: 12.8,
  spearman: 1.29,
  knight: 0.0928,
  catapult: 0.36,
  patience: 176,
  patienceGrowth: 0.138,
  leisure: 0.41,
  urgency: 1.26,
};

const WALLED: Weights = {
  horizon: 1660,
  horizonGrowth: 0.203,
  reach: 26.3,
  transit: 0.0678,
  settling: 0.12,
  rivalTraining: 1.29,
  rivalRelief: 0.0794,
  rivalQueue: 0.45,
  doubt: 0.0736,
  relief: 0.162,
  homeOutput: 41.1,
  fieldOutput: 40.3,
  fear: 0.588,
  menace: 0.172,
  claim: 0.129,
  upset: 0.0728,
  caution: 0.267,
  dread: 0.121,
  buildUp: 10.5,
  wariness: 0.102,
  overrun: 4.37,
  alarm: 1.9,
  daring: 0.7,
  wear: 0.435,
  quarry: 1.77,
  lastStand: 0.314,
  nerve: 1930,
  hoarding: 0.1,
  calm: 655,
  spite: 0.777,
  lead: 2.13,
  haste: 0.174,
  thrift: 0.0665,
  inertia: 0.108,
  batch: 79.8,
  spearman: 0.639,
  knight: 0.615,
  catapult: 3.57,
  patience: 435,
  patienceGrowth: 0.314,
  leisure: 0.399,
  urgency: 0.392,
};

/** Walls make a slower game of it, in which levels matter. */
export const weightsFor = ({ walls }: Numbers): Weights => (walls ? WALLED : OPEN);
