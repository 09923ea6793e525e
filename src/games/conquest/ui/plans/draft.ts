import { noTroops } from '../../rules/troops.ts';
import type { Troop, Troops } from '../../rules/types.ts';

/** The troops chosen for an attack, with the order in which they were added. */
export class Draft {
  #additions: { troop: Troop; count: number }[] = [];

  get troops(): Troops {
    const troops = noTroops();
    for (const { troop, count } of this.#additions) troops[troop] += count;
    return troops;
  }

  /** The kind that was added last. */
  get last(): Troop | undefined {
    return this.#additions.at(-1)?.troop;
  }

  /** Sets how many of a kind go. When they become fewer, the latest to be added stay at home. */
  set(troop: Troop, count: number): void {
    let left = count;
    for (const addition of this.#additions) {
      if (addition.troop === troop) left -= addition.count = Math.min(addition.count, left);
    }
    this.#additions = [...this.#additions, { troop, count: left }].filter((addition) => addition.count > 0);
  }
}
