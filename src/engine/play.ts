import type { Forfeit, Game, Rules, Shape, Verdict } from './contract.ts';
import { DukesError } from './error.ts';
import { isRecord, isWhole } from './guards.ts';
import {
  FORMAT,
  FORMAT_VERSION,
  MAX_CHARACTERS,
  MAX_COMMANDS,
  tooLarge,
  type Replay,
  type Save,
} from './save.ts';

export function startGame<S extends Shape>(rules: Rules<S>, setup: S['setup']): Game<S> {
  return playFrom(rules, rules.create(setup));
}

/** Plays on from a valid state, which it changes in place. Without a `replay`, the record starts here. */
export function playFrom<S extends Shape>(
  rules: Rules<S>,
  state: S['state'],
  replay: Replay<S> = { start: structuredClone(state), commands: [], cutAt: null },
): Game<S> {
  const listeners = new Set<(event: S['event'] | Forfeit) => void>();
  const pendingEvents: (S['event'] | Forfeit)[] = [];
  const world = rules.open(state, (event) => pendingEvents.push(event));
  const [firstHuman = 0] = world.humans;
  const isSeat = (seat: unknown) => isWhole(seat, 0, world.seats - 1);
  // The log only grows, so each command is turned into text once, however often the game is saved.
  let logText = '';
  let written = 0;
  let applied = 0;

  /** Events wait for the end of the turn or order, so that no listener sees a half-played state. */
  function flushEvents() {
    for (const event of pendingEvents.splice(0)) for (const listener of listeners) listener(event);
  }

  function applyCommand(command: unknown, seat: number): Verdict {
    const accepted = world.over ? 'game-over' : world.apply(command, seat);
    if (typeof accepted === 'string') return { ok: false, reason: accepted };
    applied++;
    if (replay.commands.length < MAX_COMMANDS) replay.commands.push([state.turn, { ...accepted, seat }]);
    else replay.cutAt ??= state.turn;
    return { ok: true };
  }

  /** The orders of a seat's bot or, if it has none, of the computer. */
  function ordersFor(seat: number): unknown[] {
    const bot = game.bots[seat];
    if (!bot) return world.think?.(seat) ?? [];
    try {
      const snapshot = world.snapshot(seat);
      const orders: unknown[] = snapshot.outcome ? [] : [bot(snapshot) ?? []].flat();
      if (orders.every((order) => isRecord(order) && order.type && (order.seat ?? seat) === seat))
        return orders;
      throw new Error('A bot must return, at once, commands for its own seat.');
    } catch (error) {
      pendingEvents.push({ type: 'forfeit', seat, message: String(error) });
      return [];
    }
  }

  const game: Game<S> = {
    bots: {},
    mode: rules.mode,
    seed: state.seed,
    seats: world.seats,
    humans: world.humans,
    get turn() {
      return state.turn;
    },
    get over() {
      return world.over;
    },
    get revision() {
      return state.turn + applied;
    },
    dispatch(command: unknown) {
      if (!isRecord(command)) return { ok: false, reason: 'bad-command' };
      const { seat = firstHuman } = command;
      if (!isSeat(seat)) return { ok: false, reason: 'unknown-seat' };
      const verdict = applyCommand(command, seat);
      flushEvents();
      return verdict;
    },
    step(turns = 1, hasTime) {
      if (!Number.isFinite(turns)) throw new DukesError('bad-turns', '"turns" must be a finite number.');
      for (let left = turns; left >= 1 && world.advance && !world.over; left--) {
        while (hasTime && world.prepare?.()) if (!hasTime()) return;
        world.advance();
        for (let seat = 0; seat < world.seats && !world.over; seat++) {
          for (const command of ordersFor(seat)) applyCommand(command, seat);
        }
        flushEvents();
      }
    },
    snapshot(seat = firstHuman) {
      if (!isSeat(seat)) throw new DukesError('bad-seat', `"seat" must be from 0 to ${world.seats - 1}.`);
      return world.snapshot(seat);
    },
    suggest: (seat = firstHuman) => (isSeat(seat) && !world.over ? world.suggest(seat) : null),
    serialize() {
      const { mode, version: rulesVersion } = rules;
      const { commands } = replay;
      if (written < commands.length)
        logText += (written ? ',' : '') + JSON.stringify(commands.slice(written)).slice(1, -1);
      written = commands.length;
      const save: Save<S> = {
        format: FORMAT,
        version: FORMAT_VERSION,
        mode,
        rulesVersion,
        state,
        replay: { ...replay, commands: [] },
      };
      const rest = JSON.stringify(save);
      // The log is the last list in a save.
      const gap = rest.lastIndexOf(']');
      const text = rest.slice(0, gap) + logText + rest.slice(gap);
      if (text.length > MAX_CHARACTERS) throw tooLarge();
      return text;
    },
    listen(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
  return game;
}
