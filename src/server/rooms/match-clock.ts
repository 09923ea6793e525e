import type { Command, Game, Shape, Verdict } from '../../engine/contract.ts';
import { playFrom } from '../../engine/play.ts';
import type { Replay } from '../../engine/save.ts';
import { checksum } from '../../protocol/checksum.ts';
import type { MatchRules } from '../../protocol/hosting.ts';
import type { PlayEntry, ServerMessages } from '../../protocol/messages.ts';
import { metrics } from '../metrics.ts';
import type { StoredGame } from './checkpoint.ts';
import { EntryList } from './entry-list.ts';
import type { RoomJournal } from './journal.ts';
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
  readonly #journal: RoomJournal;
  readonly #readyCheck?: ReadyCheck;
  readonly #outOnTurn: number[];
  /** The engine's log of commands. It is emptied as it fills, so a long game takes no more memory than a short one. */
  readonly #commandLog: Replay['commands'] = [];
  readonly #unsent = new EntryList();
  /** Steps go on at the game's pace even while it stands still and plays no turns. */
  #steps = 0;
  #nextStepAt: number;
  #batchSentAt: number;
  #checksumSentAt: number;

  constructor(
    rules: MatchRules,
    stored: StoredGame,
    pace: number,
    players: Participant[],
    journal: RoomJournal,
    now: number,
  ) {
    this.#rules = rules;
    this.#players = players;
    this.#journal = journal;
    this.pace = pace;
    this.state = stored.state;
    this.#game = playFrom(rules.rules, this.state, {
      start: this.state,
      commands: this.#commandLog,
      cutAt: null,
    });
    this.#outOnTurn = stored.outOnTurn.map((turn) => turn ?? Infinity);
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

  toStored(): StoredGame {
    return { state: this.state, outOnTurn: this.#outOnTurn.map((turn) => (turn === Infinity ? null : turn)) };
  }

  /** Seconds until the server ends a ready check, or null. */
  countdown(now: number): number | null {
    return this.over ? null : (this.#readyCheck?.secondsLeft(now) ?? null);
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
    const skipped = now - LIMITS.catchUp - this.#nextStepAt;
    if (skipped > 0) {
      metrics.lateTurns.inc(Math.round(skipped / this.pace));
      this.#nextStepAt = now - LIMITS.catchUp;
    }
    while (this.#nextStepAt <= now && !this.over) {
      metrics.turns.inc();
      if (now - this.#nextStepAt > LIMITS.lateTurn) metrics.lateTurns.inc();
      this.#playTurn();
      if (this.#steps % this.#rules.advisor.turns === 0)
        for (const seat of this.#seatsInPlay) this.#playForAbsent(seat, now);
      this.#runReadyCheck(now);
      this.#steps++;
      this.#nextStepAt += this.pace;
      if (!hasTime()) return;
    }
  }

  /** Lets time pass without any turn falling due. */
  standStill(now: number): void {
    this.#nextStepAt = now + this.pace;
  }

  isBatchDue(now: number): boolean {
    return this.over || now - this.#batchSentAt >= LIMITS.batch;
  }

  /** What has happened since the last batch, or null if nothing has. The last one always has a checksum. */
  takeBatch(now: number): ServerMessages['play'] | null {
    const entries = this.#unsent.take();
    if (!entries.length) return null;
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
    if (this.#game.turn !== turn) this.#record(1);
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

  #record(entry: PlayEntry) {
    this.#unsent.add(entry);
    this.#journal.record(entry);
  }

  #recordChanges() {
    for (const [, command] of this.#commandLog.splice(0)) this.#record(command as PlayEntry);
    for (const seat of this.#seatsInPlay) {
      if (!this.#rules.isOut(this.state, seat)) continue;
      this.#outOnTurn[seat] = this.#game.turn;
      this.#journal.requestCheckpoint();
    }
  }
}
