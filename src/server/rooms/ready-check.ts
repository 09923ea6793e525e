import type { Command, Shape } from '../../engine/contract.ts';
import type { ReadyCheckRules } from '../../protocol/hosting.ts';
import { LIMITS } from './limits.ts';
import type { Participant } from './participant.ts';

/** Puts a time limit on a game's wait for every seat to be ready, so that no player can hold the others up. */
export class ReadyCheck {
  readonly #rules: ReadyCheckRules;
  readonly #state: Shape['state'];
  readonly #players: Participant[];
  #waitingSince: number | null = null;
  #deadline: number | null = null;

  constructor(rules: ReadyCheckRules, state: Shape['state'], players: Participant[]) {
    this.#rules = rules;
    this.#state = state;
    this.#players = players;
  }

  get command(): Command {
    return this.#rules.command;
  }

  secondsLeft(now: number): number | null {
    return this.#deadline === null ? null : Math.max(0, Math.ceil((this.#deadline - now) / 1000));
  }

  /** Starts the countdown once a player is kept waiting, or the wait has gone on too long. `seats` are those in play. */
  update(seats: number[], now: number): void {
    if (!this.#rules.isWaiting(this.#state)) {
      this.#waitingSince = null;
      this.#deadline = null;
      return;
    }
    this.#waitingSince ??= now;
    if (this.#isAnyoneKeptWaiting(seats) || now - this.#waitingSince >= LIMITS.readyCheck.longestWait)
      this.#deadline ??= now + LIMITS.readyCheck.countdown;
  }

  /** Once the countdown has run out, those of `seats` that are not ready. */
  overdue(seats: number[], now: number): number[] {
    return this.secondsLeft(now) === 0 ? seats.filter((seat) => !this.#isReady(seat)) : [];
  }

  /** Whether the advisor may play an absent player's seat yet. It holds back so that a reload costs them nothing. */
  allowsAdvisor(seat: number, seats: number[], now: number): boolean {
    const { advisorAfter, lastCall } = LIMITS.readyCheck;
    const absentFor = this.#players[seat].absentFor(now);
    if (absentFor < advisorAfter.soonest) return false;
    if (!this.#rules.isWaiting(this.#state)) return true;
    if (this.#deadline === null || this.#isReady(seat)) return false;
    if (this.#deadline - now <= lastCall) return true;
    return absentFor >= advisorAfter.waiting && this.#isAnyoneKeptWaiting(seats);
  }

  #isReady(seat: number) {
    return this.#rules.isReady(this.#state, seat);
  }

  #isAnyoneKeptWaiting(seats: number[]) {
    return seats.some((seat) => this.#players[seat].present && this.#isReady(seat));
  }
}
