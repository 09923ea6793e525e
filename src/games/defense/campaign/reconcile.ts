import { TECHNOLOGY } from '../content/technology.ts';
import { combined, withEntries, type Campaign } from './ledger.ts';
import { includesProgress, laurelsEarned, sameProgress } from './record.ts';

/**
 * Merges two devices' campaigns, which were last alike as `common`. It gives null where the player must choose:
 * if only one was begun anew, or if the same laurels were spent on different technology.
 */
export function reconcile(one: Campaign, other: Campaign, common: Campaign): Campaign | null {
  const continued = includesProgress(one, common);
  if (continued !== includesProgress(other, common)) return null;
  // A device with the first release keeps the experience of the common battles, but drops their entries.
  const [first, second] = [one, other].map((each) => withEntries(each, continued ? common.battles : {}));
  const merged = combined(first, second);
  if (sameProgress(merged, one) || sameProgress(merged, other)) return merged;
  const spent = merged.tech.reduce((sum, tech) => sum + TECHNOLOGY[tech].cost, 0);
  return spent <= laurelsEarned(merged) ? merged : null;
}
