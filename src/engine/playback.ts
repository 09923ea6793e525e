import type { Game, Reader, Rules, Shape, Tape, World } from './contract.ts';
import { demand } from './damage.ts';
import { DukesError } from './error.ts';
import { isWhole } from './guards.ts';
import type { ReplayFile } from './replay.ts';

/** Copies of the state are kept along the way, so that a seek replays only the steps since the last one. */
const MAX_KEYFRAMES = 64;
const MIN_KEYFRAME_GAP = 50;
/** A large state gets fewer keyframes, which together are about this many characters. */
const KEYFRAME_CHARACTERS = 32_000_000;

/** How much of a replay is played when it is opened, in the microseconds of `Reader.weigh`. */
const CHECK_BUDGET = 500_000;
const QUICK_TASK = 10;

export interface Playback<S extends Shape = Shape> extends Game<S> {
  readonly tape: Tape;
  /**
   * Plays ahead to find damage and lay keyframes, up to the end or a fixed amount of work. Returns the share of
   * that which is done: less than 1 only if `hasTime` stopped it.
   */
  check(hasTime?: () => boolean): number;
}

/**
 * A game that follows a record and takes no orders. No NPC thinks: its commands are in the record. Damage
 * throws when it is reached, and the replay ends there from then on.
 */
export function playBack<S extends Shape>(
  rules: Rules<S>,
  reader: Reader<S>,
  file: ReplayFile<S>,
): Playback<S> {
  const { start, end } = file;
  const listeners = new Set<(event: S['event']) => void>();
  const pendingEvents: S['event'][] = [];
  const open = (opened: S['state']) => rules.open(opened, (event) => pendingEvents.push(event));
  let state = structuredClone(start);
  let world: World<S> = open(state);
  let position = 0;
  /** The index of the next command. */
  let next = 0;
  let { commands } = file;
  let cut = false;
  let checkWork = 0;

  const timed = !!world.advance;
  let length = timed ? end.turn - start.turn : commands.length;
  const mostKeyframes = Math.min(MAX_KEYFRAMES, KEYFRAME_CHARACTERS / JSON.stringify(start).length);
  const gap = Math.max(MIN_KEYFRAME_GAP, Math.ceil(length / mostKeyframes));
  const keyframes = [{ state: start, next }];
  const isSeat = (seat: unknown) => isWhole(seat, 0, world.seats - 1);

  /** Whether commands of this turn are yet to be given. One turn may hold the whole log. */
  const midTurn = () => timed && commands[next]?.[0] === state.turn;

  function applyNextCommand() {
    const [turn, command] = commands[next];
    const accepted =
      !world.over && isSeat(command.seat) && typeof world.apply(command, command.seat!) !== 'string';
    demand(accepted && turn === state.turn, `commands.${next}`);
    next++;
  }

  function advance() {
    demand(!world.over, 'end.turn');
    world.advance!();
    // A game that waits for a missing command plays no turn.
    demand(state.turn === start.turn + position + 1, 'end.turn');
  }

  function completePosition() {
    if (position === length && !cut) demand(world.over === end.over, 'end.over');
    if (position % gap === 0 && keyframes[position / gap]?.next !== next)
      keyframes[position / gap] = { state: structuredClone(state), next };
  }

  /** Plays one command or one turn, or prepares for a turn. Returns which, as `Reader.weigh` names it. */
  function playTask(): string {
    const staying = midTurn();
    const isTurn = timed && !staying;
    if (isTurn && world.prepare?.()) return 'prepare';
    try {
      if (isTurn) advance();
      else applyNextCommand();
      if (!staying) position++;
      if (!midTurn()) completePosition();
    } catch (error) {
      cut = true;
      length = position;
      commands = commands.slice(0, next);
      throw error;
    }
    return isTurn ? 'turn' : commands[next - 1][1].type;
  }

  /** Plays on while `goOn`, which is told of each task that is done, agrees. Answers whether it got there. */
  function playTo(target: number, goOn: (task: string) => boolean): boolean {
    const arrived = () => position >= target && !midTurn();
    while (!arrived() && goOn(playTask()));
    return arrived();
  }

  function playSilentlyTo(target: number, goOn: (task: string) => boolean): boolean {
    return playTo(target, (task) => {
      pendingEvents.length = 0;
      return goOn(task);
    });
  }

  function seek(wanted: number, hasTime = () => true): boolean {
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
    return playSilentlyTo(target, () => hasTime());
  }

  if (!midTurn()) completePosition();
  const [firstHuman = 0] = world.humans;
  const isOver = () => position === length && !midTurn();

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
      return isOver();
    },
    get revision() {
      return position + next;
    },
    tape: {
      get length() {
        return length;
      },
      get position() {
        return position;
      },
      seek,
    },
    check(hasTime = () => true) {
      const ended = playSilentlyTo(length, (task) => {
        checkWork += reader.weigh?.(state, task) ?? QUICK_TASK;
        return checkWork < CHECK_BUDGET && hasTime();
      });
      return ended ? 1 : Math.min(1, Math.max(checkWork / CHECK_BUDGET, position / (length + 1)));
    },
    dispatch: () => ({ ok: false, reason: 'replay' }),
    step(turns = 1, hasTime = () => true) {
      if (!Number.isFinite(turns)) throw new DukesError('bad-turns', '"turns" must be a finite number.');
      let arrived = true;
      for (let left = turns; left >= 1 && arrived && !isOver(); left--) {
        arrived = playTo(midTurn() ? position : position + 1, () => hasTime());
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
