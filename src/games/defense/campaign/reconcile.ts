import { MOST, type HeroKind } from '../rules/kinds.ts';
import { mergeProgress, NO_PROGRESS } from '../rules/progress.ts';
import { combined, experienceBy, totalOf, withEntries, type Campaign, type Ledger } from './ledger.ts';
import { canAfford, includesProgress } from './record.ts';

/** A choice that only the player can make. There is an outcome for each campaign, in the order given. */
export interface Conflict {
  about: 'anew' | 'technology';
  outcomes: Campaign[];
}

/** The experience that no entry accounts for, which is all that the first release stored. */
function unlisted({ heroes, battles }: Campaign, kind: HeroKind): number {
  return Math.max(0, (heroes[kind] ?? 0) - totalOf(battles, kind));
}

/**
 * All that two campaigns have won since they were alike as `common`. Where both have gained unlisted experience,
 * the lesser gain becomes an entry. It is named by that side's total, so that meeting it again adds nothing.
 */
export function added(one: Campaign, other: Campaign, common: Campaign = NO_PROGRESS): Campaign {
  const entries: Ledger = {};
  const merged = combined(one, other);
  const stillUnlisted = experienceBy((kind) => {
    const [less, more] = [unlisted(one, kind), unlisted(other, kind)].sort((a, b) => a - b);
    const before = unlisted(common, kind);
    // One side has learnt which battles some of it came from.
    if (less < before) return less + Math.max(0, more - before);
    if (less > before && less < more) entries[`earlier ${kind} ${less}`] = { [kind]: less - before };
    return more;
  });
  const { battles } = withEntries(merged, entries);
  const heroes = experienceBy((kind) =>
    Math.min(MOST.experience, (stillUnlisted[kind] ?? 0) + totalOf(battles, kind)),
  );
  return withEntries(mergeProgress(mergeProgress(one, other), { ...NO_PROGRESS, heroes }), battles);
}

/**
 * Merges this device's campaign with the server's copies, which were last alike as `common`. The player must choose
 * if only one side was begun anew, or if the same laurels were spent on different technology.
 */
export function reconcile(local: Campaign, copies: Campaign[], common: Campaign): Campaign | Conflict {
  if (!copies.length) return local;
  // Technology is left out, since a choice on another device may have taken some away.
  const continues = (campaign: Campaign): boolean => includesProgress(campaign, { ...common, tech: [] });
  // The first release keeps the experience of the common battles, but drops their entries.
  const restored = (campaign: Campaign): Campaign =>
    continues(campaign) ? withEntries(campaign, common.battles) : campaign;
  const server = copies.map(restored).reduce(combined);
  const sides = [local, ...copies];

  if (continues(local) !== continues(server)) {
    // A best score that was set since belongs to neither the old campaign nor the new.
    const newBest = Math.max(0, ...sides.map(({ best }) => best).filter((best) => best !== common.best));
    const outcomes = [local, ...copies.map(({ tech }) => ({ ...server, tech }))];
    return {
      about: 'anew',
      outcomes: outcomes.map((each) => ({ ...each, best: Math.max(each.best, newBest) })),
    };
  }
  const merged = continues(local) ? added(restored(local), server, common) : combined(local, server);
  // An import may have left one side with more technology than it has paid for yet.
  const isOneSides = sides.some(({ tech }) => tech.length === merged.tech.length);
  if (isOneSides || canAfford(merged, merged.tech)) return merged;
  return { about: 'technology', outcomes: sides.map(({ tech }) => ({ ...merged, tech })) };
}
