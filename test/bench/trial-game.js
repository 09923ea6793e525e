// Quick games for `evolve.js`: nothing is recorded, and a game stops once it is as good as won.
import { createCastleIndex } from '../../src/games/conquest/npc/castle-index.ts';
import { createMaster } from '../../src/games/conquest/npc/master/index.ts';
import { outputOf, priceOf } from '../../src/games/conquest/npc/master/measures.ts';
import { conquestRules } from '../../src/games/conquest/rules/index.ts';
import { armyTroops } from '../../src/games/conquest/rules/marching.ts';
import { PRESETS } from '../../src/games/conquest/rules/presets.ts';

/** By rule set: the last turn, the turns of output that a castle counts for, and the gold that decides a game. */
const LIMITS = {
  original: { lastTurn: 6000, worth: 150, lead: 6000 },
  siege: { lastTurn: 4000, worth: 400, lead: 25_000 },
};

/** A player takes its seat in a game, and returns the function that gives its orders. */
export const masterWith = (weights) => (state, seat) => {
  const master = createMaster(state, createCastleIndex(state.castles), weights);
  return () => master(seat);
};
export const botPlayer = (bot) => (state, seat, world) => () =>
  state.turn % (bot.pace ?? 1) ? [] : bot(world.snapshot(seat));

function leaderOf({ rules, numbers, castles, armies }) {
  const { worth, lead } = LIMITS[rules];
  const wealth = [0, 0];
  for (const { owner, level, troops } of castles) {
    if (owner !== null) wealth[owner] += worth * outputOf(numbers, level, 0) + priceOf(numbers, troops);
  }
  for (const army of armies) wealth[army.owner] += priceOf(numbers, armyTroops(army));
  return [0, 1].find((seat) => wealth[seat] > 3 * wealth[1 - seat] + lead) ?? null;
}

/** Returns 1 less a little for its length if the first player wins, and next to nothing if not. */
export function trialGame(player, rival, { seed, rules, preset, seat }) {
  const state = conquestRules.create({
    ...PRESETS[preset],
    seed,
    rules,
    dukes: ['human', 'human'],
    names: [],
  });
  const world = conquestRules.open(state, () => {});
  const seated = (seat ? [rival, player] : [player, rival]).map((each, index) => each(state, index, world));
  const { lastTurn } = LIMITS[rules];
  let winner = null;
  while (winner === null && state.turn < lastTurn) {
    world.advance();
    seated.forEach((orders, index) => orders().forEach((order) => world.apply(order, index)));
    winner = state.winner ?? (state.turn % 25 ? null : leaderOf(state));
  }
  const length = state.turn / lastTurn;
  return winner === seat ? 1 - 0.12 * length : 0.15 * length;
}
