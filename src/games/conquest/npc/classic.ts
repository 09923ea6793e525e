import { resumeRandom, type Random } from '../../../engine/random.ts';
import { price } from '../rules/production.ts';
import { noTroops, total } from '../rules/troops.ts';
import { TROOPS } from '../rules/types.ts';
import type { Castle, ConquestCommand, ConquestState, Duke, Minds } from '../rules/types.ts';

type Action = (state: ConquestState, castle: Castle, random: Random) => ConquestCommand | null;

const train: Action = ({ numbers }, castle, random) => {
  const affordable = TROOPS.filter((troop) => numbers.troops[troop].cost <= castle.gold);
  return affordable.length ? { type: 'train', castle: castle.id, troop: random.pick(affordable) } : null;
};

const attack: Action = ({ castles }, castle, random) => {
  const troops = noTroops();
  for (const troop of TROOPS) {
    for (let left = castle.troops[troop]; left > 0; left--) troops[troop] += random.int(0, 1);
  }
  if (!total(troops)) return null;
  return {
    type: 'send',
    from: castle.id,
    to: random.pick(castles.filter((other) => other !== castle)).id,
    troops,
  };
};

const levelUp: Action = ({ numbers }, castle) =>
  castle.gold >= 2 * price(numbers, castle, 'level').cost ? { type: 'upgrade', castle: castle.id } : null;

const HABITS = [
  { act: train, longestWait: 50 },
  { act: attack, longestWait: 200 },
  { act: levelUp, longestWait: 500 },
];

const wait = (random: Random, longest: number, castles: number) =>
  Math.max(1, Math.floor(random.int(longest / 2, longest) / Math.max(1, castles)));

const ownedBy = (castles: Castle[], seat: number) => castles.filter((castle) => castle.owner === seat);

export function createMinds(random: Random, dukes: Duke[], castles: Castle[]): Minds {
  const timers = dukes.map(({ id }) =>
    HABITS.map(({ longestWait }) => wait(random, longestWait, ownedBy(castles, id).length)),
  );
  return { random: random.state(), timers };
}

/** The original game's NPC: three timers, each of which has a random castle do something at random. */
export function thinkClassic(state: ConquestState, seat: number): ConquestCommand[] {
  const { minds, turn } = state;
  const timers = minds.timers[seat];
  if (timers.every((due) => due > turn)) return [];
  const random = resumeRandom(minds.random);
  const owned = ownedBy(state.castles, seat);
  const orders = HABITS.flatMap(({ act, longestWait }, habit) => {
    if (timers[habit] > turn) return [];
    timers[habit] = turn + wait(random, longestWait, owned.length);
    return (owned.length && act(state, random.pick(owned), random)) || [];
  });
  minds.random = random.state();
  return orders;
}
