import type { Command, Game, Shape, Verdict } from '../../engine/contract.ts';
import { playFrom } from '../../engine/play.ts';
import type { Replay } from '../../engine/save.ts';
import { checksum } from '../../protocol/checksum.ts';
import type { MatchRules } from '../../protocol/hosting.ts';
import type { PlayEntry, ServerMessages } from '../../protocol/messages.ts';
import { LIMITS } from './limits.ts';
import type { Participant } from './participant.ts';
import { ReadyCheck } from './ready-check.ts';

/** Plays a game in real time, with the advisor in empty seats, and collects what happens into batches for pages. */
export class MatchClock {
  readonly state: Shape['state'];
  /** Milliseconds a turn. */
  readonly pace: number;
  readonly #game: Game;
  readonly #rules: MatchRules;
  readonly #players: Participant[];
  readonly #readyCheck?: ReadyCheck;
  readonly #outOnTurn: number[];
  #presentAtFirstDefeat: number[] | null = null;
  /** The engine's log of commands. It is emptied as it fills, so a long game takes no more memory than a short one. */
  readonly #commandLog: Replay['commands'] = [];
  #unsent: PlayEntry[] = [];
  /** Steps go on at the game's pace even while it stands still and plays no turns. */
  #steps = 0;
  #nextStepAt: number;
  #batchSentAt: number;
  #checksumSentAt: number;

  constructor(rules: MatchRules, setup: object, pace: number, players: Participant[], now: number) {
    this.#rules = rules;
    this.#players = players;
    this.pace = pace;
    this.state = rules.rules.create(setup);
    this.#game = playFrom(rules.rules, this.state, {
      start: this.state,
      commands: this.#commandLog,
      cutAt: null,
    });
    this.#outOnTurn = this.#game.humans.map(() => Infinity);
    this.#readyCheck = rules.readyCheck && new ReadyCheck(rules.readyCheck, this.state, players);
    this.#nextStepAt = now + pace;
    this.#batchSentAt = now;
    this.#checksumSentAt = now;
  }

  /** Once every person is out, the NPCs do not play on. */
  get over(): boolean {
    return this.#game.over || !this.#seatsInPlay.length;
  }

  /** For each person's seat, the turn on which it went out, or Infinity. */
  get outOnTurn(): readonly number[] {
    return this.#outOnTurn;
  }

  /** Whether this seat's player was connected when the first person went out. */
  sawFirstDefeat(seat: number): boolean {
    return !!this.#presentAtFirstDefeat?.includes(seat);
  }

  /** Seconds until the server ends a ready check, or null. */
  countdown(now: number): number | null {
    return this.#readyCheck?.secondsLeft(now) ?? null;
  }

  dispatch(command: Command, seat: number): Verdict {
    const verdict = this.#game.dispatch({ ...command, seat });
    this.#recordChanges();
    return verdict;
  }

  /**
   * Plays the turns that are due. Each is due at a fixed time, so that late ticks do not add up.
   * Once `hasTime` answers false, the rest wait for the next tick.
   */
  runUntil(now: number, hasTime: () => boolean): void {
    this.#nextStepAt = Math.max(this.#nextStepAt, now - LIMITS.catchUp);
    while (this.#nextStepAt <= now && !this.over) {
      this.#playTurn();
      if (this.#steps % this.#rules.advisor.turns === 0)
        for (const seat of this.#seatsInPlay) this.#playForAbsent(seat, now);
      this.#runReadyCheck(now);
      this.#steps++;
      this.#nextStepAt += this.pace;
      if (!hasTime()) return;
    }
  }

  isBatchDue(now: number): boolean {
    return this.over || now - this.#batchSentAt >= LIMITS.batch;
  }

  /** What has happened since the last batch, or null if nothing has. The last one always has a checksum. */
  takeBatch(now: number): ServerMessages['play'] | null {
    if (!this.#unsent.length) return null;
    const entries = this.#unsent;
    this.#unsent = [];
    this.#batchSentAt = now;
    if (!this.over && now - this.#checksumSentAt < LIMITS.checksum) return [entries];
    this.#checksumSentAt = now;
    return [entries, checksum(this.#game)];
  }

  get #seatsInPlay(): number[] {
    return this.#game.humans.filter((seat) => this.#outOnTurn[seat] === Infinity);
  }

  #playTurn() {
    const { turn } = this.#game;
    this.#game.step();
    if (this.#game.turn !== turn) {
      const last = this.#unsent.at(-1);
      if (typeof last === 'number') this.#unsent[this.#unsent.length - 1] = last + 1;
      else this.#unsent.push(1);
    }
    this.#recordChanges();
  }

  #playForAbsent(seat: number, now: number) {
    if (this.#players[seat].present) return;
    if (this.#readyCheck && !this.#readyCheck.allowsAdvisor(seat, this.#seatsInPlay, now)) return;
    for (let given = 0; given < this.#rules.advisor.orders; given++) {
      const order = this.#game.suggest(seat);
      if (!order || !this.dispatch(order, seat).ok) return;
    }
  }

  #runReadyCheck(now: number) {
    const check = this.#readyCheck;
    if (!check) return;
    check.update(this.#seatsInPlay, now);
    for (const seat of check.overdue(this.#seatsInPlay, now)) this.dispatch(check.command, seat);
  }

  #recordChanges() {
    for (const [, command] of this.#commandLog.splice(0)) this.#unsent.push(command as PlayEntry);
    for (const seat of this.#seatsInPlay) {
      if (!this.#rules.isOut(this.state, seat)) continue;
      this.#outOnTurn[seat] = this.#game.turn;
      this.#presentAtFirstDefeat ??= this.#game.humans.filter((human) => this.#players[human].present);
    }
  }
}
