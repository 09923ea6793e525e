export const PLACES = ['forest', 'cemetery', 'crypt', 'ruins'] as const;
export const PHASES = ['choosing', 'exploring', 'combat'] as const;
/** In the order of the number keys. */
export const ACTION_IDS = ['light', 'heavy', 'defend', 'heal', 'special'] as const;
export const MOVES = ['light', 'heavy', 'breath'] as const;
export const DIFFICULTY_IDS = ['easy', 'normal', 'hard'] as const;
/** How many of the latest fights the record holds. */
export const RECORD_LENGTH = 60;
