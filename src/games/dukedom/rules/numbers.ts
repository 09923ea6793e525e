/** Every figure of the game at `normal`. A game keeps its own copy, so a save outlives tuning. */
export const NUMBERS = {
  startAge: 20,
  lastAge: 65,
  startGrain: 3600,
  startLand: 440,
  startPeasants: 100,
  startAttitude: 60,
  fewestPeasants: 10,

  /** Bushels a peasant: to live, and to be as pleased as food can make them. */
  ration: 13,
  feast: 26,
  feastJoy: 4,
  /** Below this attitude, a year in which nobody starves mends it by a point. */
  grudge: 50,
  /** The attitude that would be lost if all starved; a part of them costs its share. */
  grief: 80,
  acresEach: 4,
  seed: 2,
  minYield: 6,
  maxYield: 14,
  catastropheChance: 10,
  /** The percent of the harvest that a catastrophe takes. */
  minRuin: 35,
  maxRuin: 70,

  minPrice: 5,
  maxPrice: 24,
  /** The first offer is this far under the price, and falls by a bushel with every `saleStep` acres. */
  spread: 5,
  saleStep: 25,
  wagerPercent: 10,

  /** Bushels a peasant. */
  upkeep: 1,
  /** Bushels for every hundred acres, and percent of the harvest. */
  landTax: 50,
  harvestTax: 8,
  /** The attitude lost by leaving the upkeep or the tax short. */
  arrears: 8,

  /** Percent of the peasants, yearly. */
  births: 5,
  deaths: 3,
  /** Each `lureStep` points of attitude above `lureFrom` draw newcomers, one percent of the peasants. */
  lureFrom: 30,
  lureStep: 12,
  /** With fewer acres a peasant, nobody moves in and births only make up for deaths. */
  room: 3,

  /** A point of the King's favour costs a bushel a peasant, or the service of one peasant in a hundred. */
  giftEach: 1,
  mostFavour: 25,
  /** A year's tax paid earns a point; every `envy` peasants lose one. */
  envy: 120,
  /** From this attitude up, the King lets no duke raid. */
  peace: 80,
  /** The percent of his attitude that outlasts an attack on him. */
  treason: 30,
  wrath: 10,
  pardon: 40,

  eventChance: 60,
  raidChance: 12,
  /** The percent of a rival's men who raid, and of the land and grain that they take. */
  raiders: 35,
  tribute: 8,
  /** A round takes about this percent of the smaller army. */
  clash: 25,
  rivals: 4,
  /** The first rival's men; each next has half as many more. */
  rivalStrength: 60,
  /** The most by which they grow or shrink in a year, in percent. */
  rivalGrowth: 10,
  rivalDecline: 5,
  kingStrength: 240,
  /** The most by which the King's own men grow in a year, in percent. */
  kingGrowth: 8,
  /** The percent of the free dukes' men who join the King. */
  levy: 30,
  /** The most by which an estimate errs, in percent. */
  fog: 20,
  /** For every hundred men of a beaten duke, on average. */
  spoilsLand: 150,
  spoilsPeasants: 55,
  spoilsGrain: 400,
};

export type Numbers = typeof NUMBERS;

export const DIFFICULTIES = {
  easy: { startGrain: 4400, catastropheChance: 7, kingStrength: 220, kingGrowth: 4 },
  normal: {},
  hard: { startGrain: 3200, catastropheChance: 13, kingStrength: 310, kingGrowth: 9 },
} satisfies Record<string, Partial<Numbers>>;

export type Difficulty = keyof typeof DIFFICULTIES;

export const numbersFor = (difficulty: Difficulty): Numbers => ({ ...NUMBERS, ...DIFFICULTIES[difficulty] });

export const percent = (amount: number, share: number) => Math.trunc((amount * share) / 100);
export const clamp = (value: number, min: number, max: number) => Math.max(min, Math.min(max, value));
