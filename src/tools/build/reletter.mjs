import { gzipSync } from 'node:zlib';
import { bindingsOf } from './bindings.mjs';

/** @typedef {import('./bindings.mjs').Binding} Binding */

// These were tuned by weighing. Any values give a script that behaves the same.
const LETTERS = 'etsainrolhcdpufgmbywvxkjzq';
const WIDTHS = [3, 7];
const ROUNDS = 5;
const DOUBT = 8;
const BOLDNESS = 2.2;
/** A variable that is written this often keeps its letter rather than trade it. */
const BUSY = 40;

/** The minifier's names: small letters first, and alike in each chunk. Its workers get the source of `get` alone. */
export const alphabet = {
  get: (/** @type {number} */ index) => {
    const letters = 'etsainrolhcdpufgmbywvxkjzqMTSAECPLRDIOHNUFBWVGKYJQZX';
    if (index < 52) return letters[index];
    const row = Math.floor(index / 26) - 2;
    return letters[index % 26] + (letters[row] ?? row);
  },
};

/** Counts which letters stand beside which snippets of a script, and so tells how well a letter would repeat. */
class Habits {
  /** @type {Map<string, Record<string, number>>} */
  #tallies = new Map();
  /** @type {Map<Binding, Record<string, number>[][]>} For each side of each place, a tally for each width. */
  #sides = new Map();
  /** @type {Record<string, number>} */
  #overall = { all: 0 };
  #text;

  /** @param {string[]} text */
  constructor(text) {
    this.#text = text;
  }

  /** Reads what stands around a variable now. @param {Binding} variable */
  look(variable) {
    const tally = (/** @type {string} */ side, /** @type {string[]} */ letters) => {
      const snippet = side + letters.join('');
      const found = this.#tallies.get(snippet) ?? { all: 0 };
      this.#tallies.set(snippet, found);
      return found;
    };
    const sides = [...variable.places].flatMap((at) => [
      WIDTHS.map((width) => tally('<', this.#text.slice(at - width, at))),
      WIDTHS.map((width) => tally('>', this.#text.slice(at + 1, at + 1 + width))),
    ]);
    this.#sides.set(variable, sides);
  }

  /** @param {Binding} variable @param {1 | -1} change */
  count(variable, change) {
    for (const side of this.#sides.get(variable) ?? []) {
      for (const tally of [this.#overall, ...side]) {
        tally[variable.name] = (tally[variable.name] ?? 0) + change;
        tally.all += change;
      }
    }
  }

  /** The log of the odds of finding `letter` in all of a variable's places. @param {Binding} variable @param {string} letter */
  fit(variable, letter) {
    let sum = 0;
    for (const side of this.#sides.get(variable) ?? []) {
      let odds = ((this.#overall[letter] ?? 0) + 1) / (this.#overall.all + 1);
      for (const tally of side) {
        if (tally.all)
          odds = ((tally[letter] ?? 0) ** BOLDNESS + DOUBT * odds) / (tally.all ** BOLDNESS + DOUBT);
      }
      sum += Math.log(odds);
    }
    return sum;
  }
}

/**
 * The letter that suits a variable best, and the rival that must take the old one in exchange, if any.
 * @param {Binding} variable
 * @param {Habits} habits
 */
function bestMove(variable, habits) {
  const { name, places } = variable;
  const rivals = [...variable.rivals];
  const now = habits.fit(variable, name);
  /** @type {{ gain: number, letter: string, rival?: Binding }} */
  let best = { gain: 0, letter: name };
  for (const letter of LETTERS) {
    const [rival, another] = rivals.filter((each) => each.name === letter);
    if (another || rival?.fixed || (rival && Math.max(places.size, rival.places.size) >= BUSY)) continue;
    if (rival && [...rival.rivals].some((each) => each !== variable && each.name === name)) continue;
    let gain = habits.fit(variable, letter) - now;
    if (rival) {
      habits.count(rival, -1);
      gain += habits.fit(rival, name) - habits.fit(rival, letter);
      habits.count(rival, 1);
    }
    if (gain > best.gain) best = { gain, letter, rival };
  }
  return best;
}

/**
 * A minifier letters variables in the order of their declaration, so like code comes out spelt unalike. This
 * gives each one-letter variable the letter that the same surroundings have elsewhere, for gzip to find.
 * @returns {import('rollup').Plugin}
 */
export const reletter = () => ({
  name: 'reletter',
  renderChunk(source) {
    const variables = bindingsOf(this.parse(source)).filter(({ name, fixed }) => name.length === 1 && !fixed);
    const text = source.split('');
    const habits = new Habits(text);
    /** @type {(variable: Binding, letter: string) => void} */
    const settle = (variable, letter) => {
      variable.name = letter;
      for (const at of variable.places) text[at] = letter;
      habits.look(variable);
      habits.count(variable, 1);
    };
    for (const variable of variables) settle(variable, variable.name);
    for (let round = 0; round < ROUNDS; round++) {
      for (const variable of variables) {
        habits.count(variable, -1);
        habits.look(variable);
        const { letter, rival } = bestMove(variable, habits);
        if (rival) {
          habits.count(rival, -1);
          settle(rival, variable.name);
        }
        settle(variable, letter);
      }
    }
    const code = text.join('');
    return gzipSync(code).length < gzipSync(source).length ? code : null;
  },
});
