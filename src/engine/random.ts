import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Four signed 32-bit integers, not all zero. */
export type RandomState = readonly number[];

export interface Random {
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  pick<T>(items: readonly T[]): T;
  /** A shuffled copy. */
  shuffle<T>(items: readonly T[]): T[];
  /** Plain JSON, from which `resumeRandom` draws on exactly as this generator would. */
  state(): RandomState;
}

export function resumeRandom(state: RandomState): Random {
  const generator = xoroshiro128plusFromState(state);
  // Scaling favours no value by more than the range over 2^32, far less than play can show.
  const int = (min: number, max: number) =>
    min + Math.floor(((generator.next() >>> 0) / 2 ** 32) * (max - min + 1));
  return {
    int,
    pick: (items) => items[int(0, items.length - 1)],
    shuffle(items) {
      const deck = [...items];
      for (let last = deck.length - 1; last > 0; last--) {
        const other = int(0, last);
        [deck[last], deck[other]] = [deck[other], deck[last]];
      }
      return deck;
    },
    state: () => generator.getState(),
  };
}

export function createRandom(seed: string): Random {
  // Hashing into all four words keeps seeds such as "a" and "b" unrelated from the very first draw.
  const words = [1, 2, 3, 4].map((word) => {
    let hash = Math.imul(word, 0x9e3779b9);
    for (const letter of `${seed}..`) {
      hash = Math.imul(hash ^ letter.codePointAt(0)!, 0x85ebca6b);
      hash ^= hash >>> 15;
    }
    return hash;
  });
  words[0] |= 1;
  return resumeRandom(words);
}

/** A seed for a game that was given none: the only thing in the engine that differs from run to run. */
export function randomSeed(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}
