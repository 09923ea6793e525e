import { HEROES, MOST, type HeroKind } from '../rules/kinds.ts';
import { mergeProgress, type Progress } from '../rules/progress.ts';

export type Experience = Progress['heroes'];

/** The experience that each battle has added, so that none adds it twice, whichever tab or device reports it. */
export type Ledger = Record<string, Experience>;

export interface Campaign extends Progress {
  /** Already counted in `heroes`. Experience from before the ledger was kept is in no entry. */
  battles?: Ledger;
}

/** Leaves out the heroes who have none. */
export const experienceBy = (amountOf: (kind: HeroKind) => number): Experience =>
  Object.fromEntries(
    HEROES.map((kind) => [kind, amountOf(kind)] as const).filter(([, amount]) => amount > 0),
  );

const entryOf = (battles: Ledger, name: string, kind: HeroKind): number => battles[name]?.[kind] ?? 0;

/** Ends the name of a battle whose attempt is known. */
const ATTEMPT = / #\w+$/;

/**
 * Attempts at one battle add up. A file does not say which attempt it holds, so a battle that was finished from
 * one may be any of them, and counts only for what it gained beyond them.
 */
export function totalOf(battles: Ledger = {}, kind: HeroKind): number {
  const attempts = new Map<string, number>();
  for (const name of Object.keys(battles)) {
    const battle = name.replace(ATTEMPT, '');
    attempts.set(battle, (attempts.get(battle) ?? 0) + (name === battle ? 0 : entryOf(battles, name, kind)));
  }
  return [...attempts].reduce(
    (sum, [battle, gain]) => sum + Math.max(gain, entryOf(battles, battle, kind)),
    0,
  );
}

/** What `more` holds beyond a campaign's ledger. A battle that is finished twice, from a save, counts at its best. */
export function uncredited(campaign: Campaign, more?: Ledger): Experience {
  const { battles } = withEntries(campaign, more);
  return experienceBy((kind) => totalOf(battles, kind) - totalOf(campaign.battles, kind));
}

/** Notes battles whose experience the campaign has already. They are sorted, so that equal ledgers have equal JSON. */
export function withEntries(campaign: Campaign, more: Ledger = {}): Campaign {
  const { battles = {} } = campaign;
  const entries = Object.keys({ ...battles, ...more })
    .sort()
    .map((name) => [
      name,
      experienceBy((kind) => Math.max(entryOf(battles, name, kind), entryOf(more, name, kind))),
    ]);
  return entries.length ? { ...campaign, battles: Object.fromEntries(entries) } : campaign;
}

/** The best of both, once the first has been given the experience of the other's battles. */
export function credited(campaign: Campaign, other: Campaign): Campaign {
  const gains = uncredited(campaign, other.battles);
  const heroes = experienceBy((kind) =>
    Math.min(MOST.experience, (campaign.heroes[kind] ?? 0) + (gains[kind] ?? 0)),
  );
  const progress = mergeProgress({ ...campaign, heroes }, other);
  return withEntries(progress, withEntries(campaign, other.battles).battles);
}

/** All that either has, with each battle's experience counted once. */
export const combined = (one: Campaign, other: Campaign): Campaign =>
  credited(credited(one, other), credited(other, one));
