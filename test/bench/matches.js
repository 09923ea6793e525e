import { createCastleIndex } from '../../src/games/conquest/npc/castle-index.ts';
import { think } from '../../src/games/conquest/npc/planner.ts';
import { conquestRules } from '../../src/games/conquest/rules/index.ts';
import { PRESETS } from '../../src/games/conquest/rules/presets.ts';

export const LAST_TURN = 10_000;

/**
 * Plays one game without recording it, and returns its last state. A player is a controller's name, a table
 * of traits for the planner, or a bot.
 */
export function play(players, { seed, rules, preset = 'skirmish' }) {
  const dukes = players.map((player) => (typeof player === 'string' ? player : 'human'));
  const state = conquestRules.create({ ...PRESETS[preset], seed, rules, dukes, names: [] });
  const world = conquestRules.open(state, () => {});
  const castleIndex = createCastleIndex(state.castles);
  const orders = (player, seat) => {
    if (typeof player === 'string') return world.think(seat);
    return typeof player === 'function'
      ? player(world.snapshot(seat))
      : think(state, castleIndex, seat, player);
  };
  while (!world.over && state.turn < LAST_TURN) {
    world.advance();
    players.forEach((player, seat) => orders(player, seat).forEach((order) => world.apply(order, seat)));
  }
  return state;
}

/** Who held most castles, or else the stronger army, at the standing nearest to a third of the game. */
function earlyLeader({ history, turn }) {
  const off = (standing) => Math.abs(standing.turn - turn / 3);
  const { castles, strength } = history.reduce((a, b) => (off(b) < off(a) ? b : a));
  const lead = castles[0] - castles[1] || strength[0] - strength[1];
  return lead ? Number(lead < 0) : null;
}

const percent = (part, whole) => Math.round((1000 * part) / whole) / 10;
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Each seed is played from both seats, unless the players are the same. An unfinished game is not a win. */
export function duel(first, second, seeds, options) {
  const games = seeds.flatMap((seed) =>
    (first === second ? [0] : [0, 1]).map((seat) => {
      const state = play(seat ? [second, first] : [first, second], { ...options, seed });
      return {
        won: state.winner === seat,
        turn: state.turn,
        winner: state.winner,
        leader: earlyLeader(state),
      };
    }),
  );
  const ended = games.filter(({ winner }) => winner !== null);
  const led = ended.filter(({ leader }) => leader !== null);
  return {
    wins: percent(games.filter(({ won }) => won).length, games.length),
    ended: percent(ended.length, games.length),
    turns: median(games.map(({ turn }) => turn)),
    led: percent(led.length, ended.length),
    leaderWins: percent(led.filter(({ leader, winner }) => leader === winner).length, led.length),
  };
}

/** Four dukes of one level on the Realm preset. */
export function fourDukes(level, seeds, rules) {
  const games = seeds.map((seed) => play(Array(4).fill(level), { seed, rules, preset: 'realm' }));
  const share = (test) => percent(games.filter(test).length, games.length);
  return {
    ended: share(({ winner }) => winner !== null),
    turns: median(games.map(({ turn }) => turn)),
    bySeat: [0, 1, 2, 3].map((seat) => share(({ winner }) => winner === seat)).join(' '),
  };
}
