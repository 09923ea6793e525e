import { stampOf, type Entry } from './entries.ts';

/** Of a mode's unfinished games, so many of the newest are kept, and so many more of those played furthest. */
const NEWEST_KEPT = 5;
const FURTHEST_KEPT = 5;

/**
 * The autosaves to drop, among entries that are newest first. They come oldest first, so that an interruption
 * cannot bring back a game that a newer autosave replaced.
 */
export function obsoleteAutosaves(entries: Entry[]): Entry[] {
  const autosaves = entries.filter(({ kind }) => kind === 'auto');
  const replaced = new Set(autosaves.map(({ from }) => from));
  const unfinished = autosaves.filter((entry) => !entry.over && !replaced.has(stampOf(entry)));
  const furthest = unfinished.slice(NEWEST_KEPT).sort((a, b) => b.turn - a.turn);
  const kept = [...unfinished.slice(0, NEWEST_KEPT), ...furthest.slice(0, FURTHEST_KEPT)];
  return autosaves.filter((entry) => !kept.includes(entry)).reverse();
}
