import { TECHNOLOGY } from '../content/technology.ts';
import { mergeProgress, type Progress } from '../rules/progress.ts';
import { includesProgress, laurelsEarned, sameProgress } from './record.ts';

/**
 * Merges two devices' campaigns, which were last alike as `common`. It gives null where the player must choose:
 * if only one was begun anew, or if the same laurels were spent on different technology.
 */
export function reconcile(one: Progress, other: Progress, common: Progress): Progress | null {
  if (includesProgress(one, common) !== includesProgress(other, common)) return null;
  const merged = mergeProgress(one, other);
  if (sameProgress(merged, one) || sameProgress(merged, other)) return merged;
  const spent = merged.tech.reduce((sum, tech) => sum + TECHNOLOGY[tech].cost, 0);
  return spent <= laurelsEarned(merged) ? merged : null;
}
