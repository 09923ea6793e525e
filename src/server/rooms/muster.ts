import type { Shape } from '../../engine/contract.ts';
import type { MatchRules } from '../../protocol/hosting.ts';
import { LIMITS } from './limits.ts';

/** The wait for everyone to call the next wave, which nobody can make endless. */
export class Muster {
  readonly #rule: MatchRules['readyCheck'];
  readonly #state: Shape['state'];
  readonly #isPresent: (seat: number) => boolean;
  #since: number | null = null;
  #deadline: number | null = null;

  constructor(rule: MatchRules['readyCheck'], state: Shape['state'], isPresent: (seat: number) => boolean) {
    this.#rule = rule;
    this.#state = state;
    this.#isPresent = isPresent;
  }

  secondsLeft(now: number): number | null {
    return this.#deadline === null ? null : Math.max(0, Math.ceil((this.#deadline - now) / 1000));
  }

  /** Whether the advisor may play a seat that is `absentFor` so long. It builds only once others wait for it. */
  letsAdvise(seat: number, absentFor: number, seats: number[], now: number): boolean {
    const rule = this.#rule;
    if (!rule) return true;
    if (!rule.isWaiting(this.#state)) return absentFor >= LIMITS.grace.battle;
    if (this.#deadline === null || rule.isReady(this.#state, seat)) return false;
    if (this.#deadline - now <= LIMITS.lastCall) return true;
    return absentFor >= LIMITS.grace.building && this.#isAwaited(seats);
  }

  /** Keeps the countdown, and once it has run out names those of `seats` to call for. */
  laggards(seats: number[], now: number): number[] {
    const rule = this.#rule;
    if (!rule?.isWaiting(this.#state)) {
      this.#since = this.#deadline = null;
      return [];
    }
    this.#since ??= now;
    if (this.#isAwaited(seats) || now - this.#since >= LIMITS.building)
      this.#deadline ??= now + LIMITS.waveCountdown;
    return this.secondsLeft(now) === 0 ? seats.filter((seat) => !rule.isReady(this.#state, seat)) : [];
  }

  #isAwaited(seats: number[]) {
    return seats.some((seat) => this.#isPresent(seat) && this.#rule!.isReady(this.#state, seat));
  }
}
