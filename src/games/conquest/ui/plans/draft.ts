import { noTroops } from '../../rules/troops.ts';
import { TROOPS, type Troop, type Troops } from '../../rules/types.ts';

interface Addition {
  troop: Troop;
  count: number;
}

/** The troops chosen for an attack, with the order in which they were added. A change makes a new draft. */
export class Draft {
  readonly #additions: readonly Addition[];

  constructor(additions: readonly Addition[] = []) {
    this.#additions = additions.filter(({ count }) => count > 0);
  }

  get troops(): Troops {
    const troops = noTroops();
    for (const { troop, count } of this.#additions) troops[troop] += count;
    return troops;
  }

  get lastAdded(): Troop | undefined {
    return this.#additions.at(-1)?.troop;
  }

  /** Sets how many of a kind go. When they become fewer, the latest to be added stay at home. */
  with(troop: Troop, count: number): Draft {
    let left = count;
    const kept = this.#additions.map((addition) => {
      if (addition.troop !== troop) return addition;
      const going = Math.min(addition.count, left);
      left -= going;
      return { troop, count: going };
    });
    return new Draft([...kept, { troop, count: left }]);
  }

  limitedTo(available: Troops): Draft {
    const { troops } = this;
    return TROOPS.reduce<Draft>(
      (draft, troop) => draft.with(troop, Math.min(troops[troop], available[troop])),
      this,
    );
  }
}
