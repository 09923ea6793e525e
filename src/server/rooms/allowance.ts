interface Rate {
  burst: number;
  perSecond: number;
}

/** A token bucket for one line or member. */
export class Allowance {
  readonly #rate: Rate;
  #spent = 0;
  #at = 0;

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  spend(now: number, cost = 1): boolean {
    this.#spent = Math.max(0, this.#spent - ((now - this.#at) * this.#rate.perSecond) / 1000);
    this.#at = now;
    if (this.#spent + cost > this.#rate.burst) return false;
    this.#spent += cost;
    return true;
  }
}
