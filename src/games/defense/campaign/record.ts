import { DukesError } from '../../../engine/error.ts';
import { TECHS } from '../content/technology.ts';
import { HEROES } from '../rules/kinds.ts';
import { afterMission, mergeProgress, NO_PROGRESS, type Progress } from '../rules/progress.ts';
import type { DefenseSnapshot } from '../rules/view.ts';

const FORMAT = 'dukes-of-the-realm-campaign';
const VERSION = 1;
export const LAST_MISSION = 9;

/** A campaign as it is stored. A finished mission is one too, and counts for a campaign that has its `needs`. */
export interface CampaignRecord {
  progress: Progress;
  needs?: Progress;
}

export const writeRecord = (record: CampaignRecord): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...record });

const within = (most: number) => (value: number) => Number.isInteger(value) && value >= 0 && value <= most;

const isSound = ({ won, quests, tech, heroes, best }: Progress): boolean =>
  [won, ...quests].every(within(LAST_MISSION)) &&
  tech.every((known) => TECHS.includes(known)) &&
  [best, ...HEROES.map((kind) => heroes[kind] ?? 0)].every(within(Infinity));

/** Throws `newer-campaign` or `damaged-campaign`. */
export function readRecord(text: string): CampaignRecord {
  let fault = 'damaged';
  try {
    const { format, version, progress, needs = NO_PROGRESS } = JSON.parse(text);
    if (version > VERSION) fault = 'newer';
    if (format === FORMAT && version === VERSION && isSound(progress) && isSound(needs))
      return { progress, needs };
  } catch {
    // A text that is no JSON, or that lacks a field, is damaged like any other.
  }
  const cause = fault === 'newer' ? 'from a newer release' : fault;
  throw new DukesError(`${fault}-campaign`, `The stored campaign is ${cause}, and has been set aside.`);
}

/** What a finished battle brings. Endless lends its heroes, so only its score is kept. */
export function deedOf(snapshot: DefenseSnapshot): CampaignRecord {
  const { mission, brought, score } = snapshot;
  if (mission === 'endless') return { progress: { ...NO_PROGRESS, best: score } };
  const needs = { ...NO_PROGRESS, ...brought, won: mission - 1 };
  return { progress: afterMission(needs, snapshot), needs };
}

export const same = (a: Progress, b: Progress): boolean =>
  JSON.stringify(mergeProgress(a, a)) === JSON.stringify(mergeProgress(b, b));

/** A mission that was not yet reached, or was fought with borrowed technology or heroes, does not count. */
export const counts = (own: Progress, { needs = NO_PROGRESS }: CampaignRecord): boolean =>
  same(own, mergeProgress(own, needs));

export const withDeed = (own: Progress, deed: CampaignRecord): Progress =>
  counts(own, deed) ? mergeProgress(own, deed.progress) : own;
