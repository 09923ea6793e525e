// Three models of a person at conquest, by which the levels are spaced. They measure nobody.
import { createGame } from '../../src/engine.ts';
import { createRandom } from '../../src/engine/random.ts';
import { prizesOf } from '../../src/games/conquest/rules/prizes.ts';
import { apart, headcount, least, readMap, sum, TROOPS } from './league/kit.js';

/**
 * `pause` is the turns from one order to the next. The rest are chances: that a turn to act is wasted, that a whole
 * garrison goes and not half, that a castle in danger is relieved, and that every safe castle joins an attack.
 */
export const PEOPLE = {
  novice: {
    pause: [15, 25],
    standingOrders: false,
    dithers: 0.25,
    sendsAll: 0.3,
    relieves: 0.2,
    combines: 0,
  },
  casual: { pause: [15, 25], standingOrders: true, dithers: 0.15, sendsAll: 0.8, relieves: 0.4, combines: 0 },
  keen: { pause: [10, 15], standingOrders: true, dithers: 0, sendsAll: 1, relieves: 0.5, combines: 0.4 },
};

/** A castle that the goal names seems this much nearer and weaker than it is. */
const LURE = 0.5;

/** One order's worth of attention: to training first, then to defence, then to attack. */
function attend(map, person, random) {
  const { mine, others, coming, health, hurt, goal } = map;
  const prizes = prizesOf(goal);
  // Nobody marches out of a castle whose loss is the game's.
  const kept = goal?.type === 'hold' ? mine.find(({ id }) => id === goal.castle) : undefined;
  const free = mine.filter((castle) => castle !== kept);
  const happens = (chance) => random.int(0, 999) < 1000 * chance;
  const misjudged = (value) => (value * random.int(60, 140)) / 100;
  const send = (from, to) => {
    const divisor = happens(person.sendsAll) ? 1 : 2;
    const troops = Object.fromEntries(
      TROOPS.map((troop) => [troop, Math.ceil(from.troops[troop] / divisor)]),
    );
    return { type: 'send', from: from.id, to: to.id, troops };
  };

  const unordered = mine.find(({ train }) => !train);
  if (person.standingOrders && unordered && happens(0.8)) {
    return [
      {
        type: 'standing',
        castle: unordered.id,
        train: mine.length > 1 && happens(0.4) ? 'knight' : 'spearman',
      },
    ];
  }
  const richest = least(
    mine.filter(({ queue, gold }) => queue.length < 2 && gold >= 100),
    ({ gold }) => -gold,
  );
  if (!person.standingOrders && richest && happens(0.6)) {
    const troop = richest.gold > 1500 && happens(0.6) ? 'knight' : 'spearman';
    return Array(5).fill({ type: 'train', castle: richest.id, troop });
  }

  const outnumbers = ({ owner, troops }) =>
    owner !== null &&
    hurt(troops, kept) > health(kept.troops) + coming[kept.id].relief - coming[kept.id].theirs;
  const endangered = kept && others.some(outnumbers) ? kept : mine.find((castle) => map.danger(castle) > 0);
  if (endangered && happens(person.relieves)) {
    const helpers = free.filter((castle) => castle !== endangered && health(castle.troops) > 3);
    if (helpers.length)
      return [
        send(
          least(helpers, (castle) => apart(castle, endangered)),
          endangered,
        ),
      ];
  }

  if (kept && endangered === kept) return [];

  const safe = free.filter(({ id }) => !coming[id].theirs);
  const base = least(safe, (castle) => -misjudged(hurt(castle.troops, castle)));
  if (!base || !headcount(base.troops)) return [];
  const left = ({ id, owner, troops }) => health(troops) + (owner === null ? 3 : 8) - coming[id].ours;
  const target = least(
    others.filter((castle) => left(castle) > 0),
    (castle) => misjudged(apart(base, castle) + 5 * left(castle)) * (prizes.includes(castle.id) ? LURE : 1),
  );
  if (!target) return [];
  const sources = happens(person.combines) ? safe : [base];
  // Someone who has only to last does not throw troops at a castle to wear it down.
  const plenty = goal?.type === 'survive' ? Infinity : 25;
  const isEnough =
    sum(sources, ({ troops }) => hurt(troops, target)) >= Math.min(plenty, misjudged(left(target)));
  return isEnough ? sources.map((castle) => send(castle, target)) : [];
}

/** Plays a game of conquest, with the person's own luck drawn from `seed`, and returns their last snapshot. */
export function playGameAs(person, game, seed) {
  const random = createRandom(`${seed}/person`);
  game.step(25);
  let snapshot = game.snapshot();
  while (!snapshot.outcome && snapshot.turn < 10_000) {
    const isAttentive = random.int(0, 999) >= 1000 * person.dithers;
    for (const order of isAttentive ? attend(readMap(snapshot), person, random) : []) game.dispatch(order);
    game.step(random.int(...person.pause));
    snapshot = game.snapshot();
  }
  return snapshot;
}

/** Plays the default game against three dukes of a level. */
export const playAs = (person, level, seed) =>
  playGameAs(person, createGame('conquest', { seed, dukes: ['human', level, level, level] }), seed);
