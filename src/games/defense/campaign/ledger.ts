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

/** What `more` holds beyond a campaign's ledger. A battle that is finished twice, from a save, counts at its best. */
export const uncredited = ({ battles = {} }: Campaign, more: Ledger = {}): Experience =>
  experienceBy((kind) =>
    Object.keys(more).reduce(
      (sum, name) => sum + Math.max(0, entryOf(more, name, kind) - entryOf(battles, name, kind)),
      0,
    ),
  );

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
