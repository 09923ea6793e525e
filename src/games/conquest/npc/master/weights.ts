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
  horizon: 173,
  horizonGrowth: 4.39,
  reach: 200,
  transit: 0.0802,
  settling: 0.157,
  rivalTraining: 1.45,
  rivalRelief: 0.646,
  rivalQueue: 0.535,
  doubt: 0.441,
  relief: 0.0854,
  homeOutput: 21,
  fieldOutput: 7.86,
  fear: 0.116,
  menace: 0.0771,
  claim: 0.114,
  upset: 0.937,
  caution: 0.246,
  dread: 0.204,
  buildUp: 3.98,
  wariness: 0.468,
  overrun: 0.298,
  alarm: 0.685,
  daring: 0.201,
  wear: 0.186,
  quarry: 6.56,
  lastStand: 0.429,
  nerve: 1150,
  hoarding: 0.804,
  calm: 1350,
  spite: 1.62,
  lead: 2.79,
  haste: 0.0457,
  thrift: 0.0406,
  inertia: 0.0664,
  batch: 12.8,
  spearman: 1.45,
  knight: 0.125,
  catapult: 0.37,
  patience: 243,
  patienceGrowth: 0.149,
  leisure: 0.355,
  urgency: 1.4,
};

const WALLED: Weights = {
  horizon: 1820,
  horizonGrowth: 0.187,
  reach: 28.2,
  transit: 0.0653,
  settling: 0.12,
  rivalTraining: 1.54,
  rivalRelief: 0.0681,
  rivalQueue: 0.501,
  doubt: 0.0531,
  relief: 0.176,
  homeOutput: 30.4,
  fieldOutput: 47.2,
  fear: 0.612,
  menace: 0.184,
  claim: 0.132,
  upset: 0.0782,
  caution: 0.297,
  dread: 0.135,
  buildUp: 9.67,
  wariness: 0.114,
  overrun: 4.71,
  alarm: 1.12,
  daring: 0.678,
  wear: 0.511,
  quarry: 1.72,
  lastStand: 0.314,
  nerve: 2100,
  hoarding: 0.0849,
  calm: 658,
  spite: 0.808,
  lead: 1.58,
  haste: 0.177,
  thrift: 0.0584,
  inertia: 0.0996,
  batch: 66.6,
  spearman: 0.575,
  knight: 0.56,
  catapult: 2.97,
  patience: 549,
  patienceGrowth: 0.322,
  leisure: 0.417,
  urgency: 0.471,
};

/** Walls make a slower game of it, in which levels matter. */
export const weightsFor = ({ walls }: Numbers): Weights => (walls ? WALLED : OPEN);
