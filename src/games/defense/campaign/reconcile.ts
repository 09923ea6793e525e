import { TECHNOLOGY } from '../content/technology.ts';
import { mergeProgress, type Progress } from '../rules/progress.ts';
import { same } from './record.ts';

const covers = (whole: Progress, part: Progress): boolean => same(whole, mergeProgress(whole, part));

/**
 * Merges two devices' campaigns, which were last alike as `common`. It gives null where the player must choose:
 * if only one was begun anew, or if the same laurels were spent on different technology.
 */
export function reconcile(one: Progress, other: Progress, common: Progress): Progress | null {
  if (covers(one, common) !== covers(other, common)) return null;
  const merged = mergeProgress(one, other);
  const spent = merged.tech.reduce((sum, tech) => sum + TECHNOLOGY[tech].cost, 0);
  return spent <= merged.won + merged.quests.length || same(merged, one) || same(merged, other)
    ? merged
    : null;
}
