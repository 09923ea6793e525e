import assert from 'node:assert/strict';
import fc from 'fast-check';
import { createGame } from '../../../../src/engine.ts';
import { TROOPS } from '../../../../src/games/conquest/rules/types.ts';

export const troops = (spearman = 0, knight = 0, catapult = 0) => ({ spearman, knight, catapult });

/** A hand-laid game of humans. A neutral castle in the far corner keeps it from ending. */
export const customGame = (castles, seats = 2) =>
  createGame('conquest', {
    seed: 'test',
    dukes: Array(seats).fill('human'),
    castles: [...castles, { x: 150, y: 90 }],
  });

/** Castle 0 faces castle 1 across 33 cells. */
export const duel = (west, east) =>
  customGame([
    { x: 10, y: 50, door: 'east', owner: 0, ...west },
    { x: 50, y: 50, door: 'west', owner: 1, ...east },
  ]);

export const castle = (game, id) => game.snapshot().castles[id];

export function order(game, command) {
  assert.deepEqual(game.dispatch(command), { ok: true });
}

export function send(game, from, to, sent) {
  order(game, { type: 'send', seat: castle(game, from).owner, from, to, troops: sent });
}

export function recordEvents(game) {
  const events = [];
  game.listen((event) => events.push({ ...event, turn: game.turn }));
  return events;
}

/** Four rich castles close together, so that random orders lead to battles and captures. */
export const crowdedGame = (seed, dukes = ['human', 'human', 'classic']) =>
  createGame('conquest', {
    seed,
    dukes,
    castles: [
      { x: 10, y: 10, door: 'west', owner: 0, gold: 9000, troops: troops(20, 6, 3) },
      { x: 25, y: 12, door: 'north', owner: 1, gold: 7000, troops: troops(9, 4, 4) },
      { x: 40, y: 10, door: 'east', owner: 2, gold: 5000, level: 3, troops: troops(4, 1, 1) },
      { x: 22, y: 30, gold: 2500, troops: troops(0, 1, 1) },
    ],
  });

const id = fc.integer({ min: 0, max: 3 });
const few = fc.integer({ min: 0, max: 3 });
const command = fc.oneof(
  fc.record({ type: fc.constant('train'), castle: id, troop: fc.constantFrom(...TROOPS) }),
  fc.record({ type: fc.constantFrom('upgrade', 'upgrade', 'cancelAll'), castle: id }),
  fc.record({ type: fc.constant('cancel'), castle: id, index: few }),
  fc.record({
    type: fc.constant('send'),
    from: id,
    to: id,
    troops: fc.record({ spearman: fc.nat(8), knight: few, catapult: few }, { requiredKeys: [] }),
  }),
);

/** Orders, legal or not, each followed by a wait. */
export const moves = fc.array(fc.record({ command, wait: fc.oneof(fc.constant(0), fc.nat(15)) }), {
  minLength: 20,
  maxLength: 60,
});

/** Gives an order in the name of whoever holds its castle. */
export const giveAsOwner = (game, given) =>
  game.dispatch({ ...given, seat: castle(game, given.castle ?? given.from).owner ?? 0 });

export function play(game, list) {
  for (const move of list) {
    giveAsOwner(game, move.command);
    game.step(move.wait);
  }
  return game;
}
