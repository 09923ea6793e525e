import type { Game, Rules, Shape, World } from './contract.ts';
import { demand } from './damage.ts';
import { DukesError } from './error.ts';
import { isWhole } from './guards.ts';
import type { ReplayFile } from './replay.ts';

/** Copies of the state are kept along the way, so that a seek replays only the steps since the last one. */
const MAX_KEYFRAMES = 64;
const MIN_KEYFRAME_GAP = 50;

/** A game that follows a record and takes no orders. No NPC thinks: its commands are in the record. */
export function playBack<S extends Shape>(rules: Rules<S>, file: ReplayFile<S>): Game<S> {
  const { start, commands, end } = file;
  const listeners = new Set<(event: S['event']) => void>();
  const pendingEvents: S['event'][] = [];
  const open = (opened: S['state']) => rules.open(opened, (event) => pendingEvents.push(event));
  let state = structuredClone(start);
  let world: World<S> = open(state);
  let position = 0;
  /** The index of the next command. */
  let next = 0;

  const timed = !!world.advance;
  const length = timed ? end.turn - start.turn : commands.length;
  const gap = Math.max(MIN_KEYFRAME_GAP, Math.ceil(length / MAX_KEYFRAMES));
  const keyframes: { state: S['state']; next: number }[] = [];
  const isSeat = (seat: unknown) => isWhole(seat, 0, world.seats - 1);

  function applyNextCommand() {
    const [turn, command] = commands[next];
    const accepted =
      !world.over && isSeat(command.seat) && typeof world.apply(command, command.seat!) !== 'string';
    demand(accepted && turn === state.turn, `commands.${next}`);
    next++;
  }

  /** Applies the commands that were given at this position, and stores a keyframe if one is due. */
  function completePosition() {
    while (timed && commands[next]?.[0] === state.turn) applyNextCommand();
    if (position === length) demand(world.over === end.over, 'end.over');
    if (position % gap === 0) keyframes[position / gap] ??= { state: structuredClone(state), next };
  }

  function stepForward() {
    if (world.advance) {
      demand(!world.over, 'end.turn');
      world.advance();
      // A game that waits for a missing command plays no turn.
      demand(state.turn === start.turn + position + 1, 'end.turn');
    } else applyNextCommand();
    position++;
    completePosition();
  }

  function seek(wanted: number) {
    if (typeof wanted !== 'number' || Number.isNaN(wanted))
      throw new DukesError('bad-position', '"position" must be a number.');
    const target = Math.max(0, Math.min(Math.floor(wanted), length));
    const nearest = Math.min(Math.floor(target / gap), keyframes.length - 1);
    if (target < position || nearest * gap > position) {
      state = structuredClone(keyframes[nearest].state);
      world = open(state);
      next = keyframes[nearest].next;
      position = nearest * gap;
    }
    while (position < target) {
      stepForward();
      pendingEvents.length = 0;
    }
  }

  completePosition();
  pendingEvents.length = 0;
  const [firstHuman = 0] = world.humans;

  return {
    mode: rules.mode,
    bots: {},
    seats: world.seats,
    seed: start.seed,
    humans: world.humans,
    get turn() {
      return state.turn;
    },
    get over() {
      return position === length;
    },
    tape: {
      length,
      get position() {
        return position;
      },
      seek,
    },
    dispatch: () => ({ ok: false, reason: 'replay' }),
    step(turns = 1) {
      if (!Number.isFinite(turns)) throw new DukesError('bad-turns', '"turns" must be a finite number.');
      for (let left = turns; left >= 1 && position < length; left--) {
        stepForward();
        for (const event of pendingEvents.splice(0)) for (const listener of listeners) listener(event);
      }
    },
    snapshot(seat = firstHuman) {
      if (!isSeat(seat)) throw new DukesError('bad-seat', `"seat" must be from 0 to ${world.seats - 1}.`);
      return world.snapshot(seat);
    },
    suggest: () => null,
    serialize: () => JSON.stringify(file),
    listen(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
