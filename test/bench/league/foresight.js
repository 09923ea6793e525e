// What the bots that look ahead share: each castle's future, fought by the real rules from what a snapshot shows.
import { fight } from '../../../src/games/conquest/rules/combat.ts';
import { arrivalTurn, travelTurns } from '../../../src/games/conquest/rules/marching.ts';
import { price } from '../../../src/games/conquest/rules/production.ts';
import { doorstep } from '../../../src/games/conquest/rules/routes.ts';
import { noTroops } from '../../../src/games/conquest/rules/troops.ts';
import { CASTLE_SIZE } from '../../../src/games/conquest/rules/types.ts';
import { headcount, march, PACE, sum, TROOPS } from './kit.js';

/** What a rival is taken to have paid into a castle's queue, which is not to be read, and could take back. */
const HIDDEN_GOLD = 400;
/** A long column is fought in no more than about this many groups, so that a hoard is cheap to weigh. */
const DETAIL = 16;

const eachTroop = (count) => ({
  spearman: count('spearman'),
  knight: count('knight'),
  catapult: count('catapult'),
});
export const only = (troops, ...names) => eachTroop((name) => (names.includes(name) ? troops[name] : 0));
export const part = (troops, share) => eachTroop((name) => Math.ceil(troops[name] * share));
export const without = (troops, gone) => eachTroop((name) => troops[name] - gone[name]);
export const worth = (map, troops) => sum(TROOPS, (name) => troops[name] * map.kinds[name].cost);

/** The turns that a troop takes from door to wall, if no castle is in the way. */
export function trip(map, from, to, troop) {
  const [x, y] = doorstep(from);
  const gap = (door, wall) => Math.max(0, wall - door, door - wall - CASTLE_SIZE + 1);
  return 1 + travelTurns(map.numbers, troop, gap(x, to.x) + gap(y, to.y));
}

/** The groups in which troops that left now would arrive. */
export function wavesOf(map, from, to, troops) {
  const { doorRate } = map.numbers;
  const waves = [];
  let slot = 0;
  for (const troop of ['catapult', 'spearman', 'knight']) {
    const first = troops[troop] && trip(map, from, to, troop);
    const group = doorRate * Math.ceil(troops[troop] / doorRate / DETAIL);
    for (let left = troops[troop], count; left > 0; left -= count, slot += count) {
      count = Math.min(left, group - (slot % doorRate));
      waves.push({ turns: first + Math.floor(slot / doorRate), owner: from.owner, troop, count });
    }
  }
  return waves;
}

function wavesOnTheRoad({ castles, armies, numbers, turn }) {
  const waves = castles.map(() => []);
  for (const { owner, to, columns, distance } of armies) {
    for (const column of columns) {
      for (let index = 0; index < column.count; index += numbers.doorRate) {
        const turns = arrivalTurn(numbers, column, distance, index) - turn;
        const count = Math.min(numbers.doorRate, column.count - index);
        waves[to].push({ turns, owner, troop: column.troop, count });
      }
    }
  }
  return waves;
}

/** Adds foresight to a map. A rival's castle is expected to raise `growth` times the spearmen that it can. */
export function survey(map, { growth, guard, caution, horizon, margin, wary }) {
  const { numbers, seat } = map;
  const waves = wavesOnTheRoad(map);

  /** A castle after the last arrival, with the turns until it first `falls`. */
  function foresee(castle, more = []) {
    const { level } = castle;
    const gold = castle.gold + (castle.owner === seat ? 0 : HIDDEN_GOLD);
    const { cost, duration } = price(numbers, { level, queue: [] }, 'spearman');
    const trained = (turns) => Math.min(turns / duration, (gold + turns * level * numbers.income) / cost);
    let { owner, troops, wounds } = castle;
    let [last, falls, recruits] = [0, Infinity, 0];
    for (const wave of [...waves[castle.id], ...more].sort((a, b) => a.turns - b.turns)) {
      if (owner !== null) recruits += (trained(wave.turns) - trained(last)) * (owner === seat ? 0.8 : growth);
      troops = { ...troops, spearman: troops.spearman + Math.floor(recruits) };
      [last, recruits] = [wave.turns, recruits % 1];
      if (wave.owner === owner) {
        troops[wave.troop] += wave.count;
        continue;
      }
      const battle = fight(numbers, { ...noTroops(), [wave.troop]: wave.count }, { troops, wounds, level });
      ({ troops, wounds } = battle.garrison);
      if (battle.taken) [owner, troops, falls] = [wave.owner, battle.survivors, Math.min(falls, last)];
    }
    return { owner, level, troops, falls };
  }

  const futures = map.castles.map((castle) => foresee(castle));
  const rivals = map.others.filter(({ owner }) => owner !== null);

  /** The spearmen that a castle keeps: a guard, and a `caution` share of what the worst raid would kill. */
  function watch(castle) {
    const manned = { ...castle, troops: { spearman: 1 } };
    const raids = rivals.map(
      (rival) =>
        map.hurt(rival.troops, manned) / map.kinds.spearman.health -
        trip(map, rival, castle, 'knight') / PACE / 2,
    );
    const isUnarmed = rivals.every(({ troops }) => !headcount(troops));
    return Math.round((isUnarmed && map.mine.length === 1 ? 0 : guard) + caution * Math.max(0, ...raids));
  }

  const gaps = map.castles.map((castle) =>
    Math.min(...map.mine.map((own) => trip(map, own, castle, 'spearman'))),
  );
  const farthest = horizon + Math.min(...map.others.map(({ id }) => gaps[id]));
  return {
    ...map,
    watch,
    waves,
    futures,
    rivals,
    foresee,
    /** The castles within the `horizon` that will not be this seat's, its own doomed ones among them. */
    wanted: () => map.castles.filter(({ id }) => futures[id].owner !== seat && gaps[id] <= farthest),

    /** Whether more arrivals win a castle by `margin` spearmen, if a `wary` share of the rival's troops answer. */
    wins(target, more) {
      // Most bands are far too weak, and are not worth fighting out.
      const band = eachTroop((name) => sum(more, ({ troop, count }) => (troop === name ? count : 0)));
      const force = map.hurt(band, target);
      const isHopeless = !waves[target.id].length && 1.5 * force < map.health(target.troops);
      if (!force || isHopeless) return false;
      const holds = ({ owner, troops }) =>
        owner === seat && map.health(troops) > margin * map.kinds.spearman.health;
      if (!holds(foresee(target, more))) return false;
      // A rival does not fight a neutral for this seat: it waits for the survivors.
      const earliest = target.owner === null ? Math.max(...more.map(({ turns }) => turns)) + 1 : 0;
      const answering = ({ troops }) => eachTroop((name) => Math.round(wary * troops[name]));
      const answers = rivals
        .filter((rival) => rival !== target)
        .flatMap((rival) => wavesOf(map, rival, target, answering(rival)))
        .map((wave) => ({ ...wave, turns: Math.max(earliest, wave.turns + PACE) }));
      return holds(foresee(target, [...more, ...answers]));
    },

    /** What can leave a castle that is to keep its watch and to hold. */
    surplus(castle) {
      const keep = watch(castle);
      const free = { ...castle.troops, spearman: Math.max(0, castle.troops.spearman - keep) };
      if (!map.coming[castle.id].theirs) return free;
      const holds = (gone) => foresee({ ...castle, troops: without(castle.troops, gone) }).falls === Infinity;
      const riders = only(free, 'knight', 'catapult');
      return [free, riders, part(riders, 0.5)].find(holds) ?? noTroops();
    },

    /** Orders a march, and changes both castles' futures to suit. */
    send(from, to, troops) {
      if (!to || !headcount(troops)) return [];
      waves[to.id].push(...wavesOf(map, from, to, troops));
      from.troops = without(from.troops, troops);
      for (const castle of [from, to]) futures[castle.id] = foresee(castle);
      return march(map, from, to, troops);
    },
  };
}

/** Keeps a castle busy until the bot next acts: spearmen if it needs them to hold, or else `item`. */
export function work(map, castle, item) {
  const { id, level, queue } = castle;
  const isPressed = map.coming[id].theirs > 0 && map.danger(castle) >= 0;
  const next = isPressed ? 'spearman' : item;
  let busy = sum(queue, ({ duration, elapsed }) => duration - elapsed);
  const orders = [];
  if (isPressed && queue[0]?.item !== 'spearman' && busy > 2 * PACE && queue[0].elapsed < busy) {
    orders.push({ type: 'cancelAll', castle: id });
    busy = 0;
  }
  if (next === 'level') {
    const isReady = busy < PACE && queue.every((queued) => queued.item !== 'level');
    return isReady && castle.gold >= map.numbers.levelCost * level ? [{ type: 'upgrade', castle: id }] : [];
  }
  const { cost, duration } = price(map.numbers, castle, next);
  for (let { gold } = castle; busy < PACE && gold >= cost; gold -= cost, busy += duration) {
    orders.push({ type: 'train', castle: id, troop: next });
  }
  return orders;
}

/** A plain plan of works: its watch, levels, the `first` troop until it expands, then `troop`. */
export function nextItem(map, castle, { home, levels, first }, troop) {
  const isOpening = map.mine.length === 1 && castle.id === map.seat;
  const level = castle.level + castle.queue.filter(({ item }) => item === 'level').length;
  if (castle.troops.spearman < map.watch(castle)) return 'spearman';
  if (level < Math.round(isOpening ? home : levels)) return 'level';
  return isOpening ? TROOPS[Math.round(first)] : troop;
}

/** The settings that `survey` and `nextItem` read. `home` is the level to reach before expanding. */
export const commonRanges = {
  guard: [0, 8],
  caution: [0, 0.8],
  horizon: [0, 50],
  home: [1, 8],
  levels: [1, 9],
  first: [0, 2],
  growth: [0.3, 1.6],
  margin: [0, 6],
  wary: [0, 1],
};
