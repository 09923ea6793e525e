import { DukesError } from '../../../engine/error.ts';
import { TECHS } from '../content/technology.ts';
import { HEROES } from '../rules/kinds.ts';
import { afterMission, mergeProgress, NO_PROGRESS, type Progress } from '../rules/progress.ts';
import type { DefenseSnapshot } from '../rules/view.ts';

const FORMAT = 'dukes-of-the-realm-campaign';
const VERSION = 1;
export const LAST_MISSION = 9;

/** The stored form of a campaign, and of a battle's result that waits to be added to one. */
export interface CampaignRecord {
  progress: Progress;
  /** For a battle's result: the progress that a campaign must already have for it to count. */
  needs?: Progress;
}

export const writeRecord = (record: CampaignRecord): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...record });

const isCount = (value: number): boolean => Number.isInteger(value) && value >= 0;

const isValid = ({ won, quests, tech, heroes, best }: Progress): boolean =>
  [won, ...quests].every((mission) => isCount(mission) && mission <= LAST_MISSION) &&
  tech.every((known) => TECHS.includes(known)) &&
  [best, ...HEROES.map((kind) => heroes[kind] ?? 0)].every(isCount);

/** Throws `newer-campaign` or `damaged-campaign`. */
export function readRecord(text: string): CampaignRecord {
  let isNewer = false;
  try {
    const { format, version, progress, needs = NO_PROGRESS } = JSON.parse(text);
    isNewer = version > VERSION;
    if (format === FORMAT && version === VERSION && isValid(progress) && isValid(needs))
      return { progress, needs };
  } catch {
    // Text that is not JSON, or that lacks a field, is reported as damaged below.
  }
  throw isNewer
    ? new DukesError('newer-campaign', 'The stored campaign is from a newer release, and has been set aside.')
    : new DukesError('damaged-campaign', 'The stored campaign is damaged, and has been set aside.');
}

/** What a finished battle adds to a campaign. Endless lends its heroes, so only its score is kept. */
export function resultOf(snapshot: DefenseSnapshot): CampaignRecord {
  const { mission, brought, score } = snapshot;
  if (mission === 'endless') return { progress: { ...NO_PROGRESS, best: score } };
  const needs = { ...NO_PROGRESS, ...brought, won: mission - 1 };
  return { progress: afterMission(needs, snapshot), needs };
}

/** Puts the fields and lists in one fixed order, so that equal progress has equal JSON. */
export const normalized = (progress: Progress): Progress => mergeProgress(progress, progress);

export const sameProgress = (a: Progress, b: Progress): boolean =>
  JSON.stringify(normalized(a)) === JSON.stringify(normalized(b));

export const includesProgress = (whole: Progress, part: Progress): boolean =>
  sameProgress(whole, mergeProgress(whole, part));

/** A mission that was not yet reached, or was fought with borrowed technology or heroes, does not count. */
export const resultCounts = (progress: Progress, { needs = NO_PROGRESS }: CampaignRecord): boolean =>
  includesProgress(progress, needs);

export const withResult = (progress: Progress, result: CampaignRecord): Progress =>
  resultCounts(progress, result) ? mergeProgress(progress, result.progress) : progress;

/** Spent ones too. */
export const laurelsEarned = ({ won, quests }: Progress): number => won + quests.length;
