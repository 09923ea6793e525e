import leven from 'leven';

/** The word that was probably meant, if one is near enough. */
export function nearest(typed: unknown, words: readonly string[]): string | undefined {
  if (typeof typed !== 'string') return undefined;
  const given = typed.trim().toLowerCase();
  let best: string | undefined;
  let least = Infinity;
  for (const word of words) {
    // Two swapped letters count as two edits, which only the shortest words cannot bear.
    const allowed = word.length < 4 ? word.length >> 1 : Math.max(2, Math.floor(word.length / 3));
    const distance = leven(given, word.toLowerCase(), { maxDistance: allowed + 1 });
    if (distance <= allowed && distance < least) [best, least] = [word, distance];
  }
  return best;
}

export const didYouMean = (word: string | undefined): string => (word ? ` Did you mean "${word}"?` : '');
