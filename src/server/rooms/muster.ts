import type { Command, Shape } from '../../engine/contract.ts';
import { LIMITS } from './limits.ts';
import type { Match } from './matches.ts';

/** The wait for everyone to call the next wave, which nobody can make endless. */
export class Muster {
  readonly #rule: Match['muster'];
  readonly #state: Shape['state'];
  readonly #isPresent: (seat: number) => boolean;
  readonly #held = new Set<number>();
  #since: number | null = null;
  #deadline: number | null = null;

  constructor(rule: Match['muster'], state: Shape['state'], isPresent: (seat: number) => boolean) {
    this.#rule = rule;
    this.#state = state;
    this.#isPresent = isPresent;
  }

  secondsLeft(now: number): number | null {
    return this.#deadline === null ? null : Math.max(0, Math.ceil((this.#deadline - now) / 1000));
  }

  /** The advisor calls a wave only after a person has, and so never hurries anyone. */
  holdsBack(order: Command, seat: number, seats: number[]): boolean {
    if (order.type !== this.#rule?.call.type || this.#isAwaited(seats)) return false;
    this.#held.add(seat);
    return true;
  }

  /** Advice is dear, and an advisor that was held back would only repeat itself. */
  isHolding(seat: number, seats: number[]): boolean {
    return this.#held.has(seat) && !this.#isAwaited(seats);
  }

  /** Keeps the countdown, and once it has run out names those of `seats` to call for. */
  laggards(seats: number[], now: number): number[] {
    const rule = this.#rule;
    if (!rule?.isOn(this.#state)) {
      this.#since = this.#deadline = null;
      this.#held.clear();
      return [];
    }
    this.#since ??= now;
    if (this.#isAwaited(seats) || now - this.#since >= LIMITS.building)
      this.#deadline ??= now + LIMITS.waveCountdown;
    return this.secondsLeft(now) === 0 ? seats.filter((seat) => !rule.hasCalled(this.#state, seat)) : [];
  }

  #isAwaited(seats: number[]) {
    return seats.some((seat) => this.#isPresent(seat) && this.#rule!.hasCalled(this.#state, seat));
  }
}
