import { createRandom, type Random } from '../../../engine/random.ts';
import { standing } from './books.ts';
import { DECK } from './deck.ts';
import { clamp, numbersFor, percent } from './numbers.ts';
import type { DukedomState, Setup } from './types.ts';

const FIRST_NAMES = 'Aymar Béatrix Conan Ermengarde Gautier Héloïse Josselin Mélisende Odon Radegonde';
const SEATS = 'Brissac Castelnau Coucy Lusignan Montfort Rohan Sancerre Thouars Turenne Vergy';

export function createState(setup: Setup): DukedomState {
  const { seed, difficulty, name, goal, numbers = numbersFor(difficulty) } = setup;
  const random: Random = createRandom(seed);
  const [firsts, seats] = [FIRST_NAMES, SEATS].map((words) => random.shuffle(words.split(' ')));
  const [own, ...names] = firsts.map((first, index) => `${first} de ${seats[index]}`);
  const error = () => random.int(-numbers.fog, numbers.fog);
  const buyPrice = clamp(random.int(12, 16), numbers.minPrice, numbers.maxPrice);
  const start = {
    grain: numbers.startGrain,
    land: numbers.startLand,
    peasants: numbers.startPeasants,
    kingAttitude: numbers.startAttitude,
    peasantAttitude: numbers.startAttitude,
  };
  // The reader's schema keeps this order of keys, so that a restored game serializes to the same text.
  return {
    seed,
    turn: 0,
    name: name || own,
    difficulty,
    numbers,
    phase: 'plan',
    age: numbers.startAge,
    ...start,
    buyPrice,
    sellPrice: Math.max(0, buyPrice - numbers.spread),
    lastYield: null,
    disgraced: false,
    current: null,
    report: null,
    messages: [],
    history: [standing(start)],
    moments: [],
    ending: null,
    deck: structuredClone(DECK),
    seen: [],
    rivals: names.slice(0, numbers.rivals).map((name, id) => ({
      name,
      vassal: false,
      strength: percent(numbers.rivalStrength, 50 * id + random.int(85, 115)),
      error: error(),
    })),
    king: { strength: percent(numbers.kingStrength, random.int(85, 115)), error: error() },
    orders: { attack: null, service: 0 },
    random: random.state(),
    ...(goal && { goal }),
  };
}
