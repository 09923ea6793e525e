// Apart from the options' schema, so that a page can read them without downloading it.
export const MIN_GRID = 40;
export const MAX_GRID = 10_000;
export const MAX_DUKES = 16;
export const MAX_NEUTRALS = 1000;
export const MAX_CASTLES = MAX_DUKES + MAX_NEUTRALS;
export const MAX_TROOPS = 1_000_000;
export const MAX_GOLD = 1e12;
