import { DukesError } from '../../../engine/error.ts';
import { TECHNOLOGY, TECHS, type Tech } from '../content/technology.ts';
import { HEROES } from '../rules/kinds.ts';
import { afterMission, mergeProgress, NO_PROGRESS, type Progress } from '../rules/progress.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import { credited, experienceBy, withEntries, type Campaign, type Experience } from './ledger.ts';

export const FORMAT = 'dukes-of-the-realm-campaign';
const VERSION = 1;
export const LAST_MISSION = 9;

/** The stored form of a campaign, and of a battle's result that waits to be added to one. */
export interface CampaignRecord {
  progress: Campaign;
  /** For a battle's result: the progress that a campaign must already have for it to count. */
  needs?: Progress;
}

/** The ledger lies beside `progress`, where a release that does not know it passes it over. */
export const writeRecord = ({ progress: { battles, ...progress }, needs }: CampaignRecord): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, progress, needs, battles });

const isCount = (value: number): boolean => Number.isInteger(value) && value >= 0;

const isExperience = (heroes: Experience): boolean => HEROES.every((kind) => isCount(heroes[kind] ?? 0));

const isValid = ({ won, quests, tech, heroes, best }: Progress): boolean =>
  [won, ...quests].every((mission) => isCount(mission) && mission <= LAST_MISSION) &&
  tech.every((known) => TECHS.includes(known)) &&
  isCount(best) &&
  isExperience(heroes);

/** Throws `newer-campaign` or `damaged-campaign`. */
export function readRecord(text: string): CampaignRecord {
  let isNewer = false;
  try {
    const { format, version, progress, needs = NO_PROGRESS, battles = {} } = JSON.parse(text);
    isNewer = version > VERSION;
    const isWhole =
      isValid(progress) && isValid(needs) && Object.values<Experience>(battles).every(isExperience);
    if (format === FORMAT && version === VERSION && isWhole)
      return { progress: withEntries(normalized(progress), battles), needs };
  } catch {
    // Text that is not JSON, or that lacks a field, is reported as damaged below.
  }
  throw isNewer
    ? new DukesError('newer-campaign', 'The stored campaign is from a newer release, and has been set aside.')
    : new DukesError('damaged-campaign', 'The stored campaign is damaged, and has been set aside.');
}

export const isDaily = (seed: string): boolean => seed.startsWith('daily-');

/**
 * The same in every save of one battle. On a site with a fixed seed, two devices may begin the very same battle,
 * and only `attempt` tells them apart.
 */
function battleName({ mission, difficulty, seed, brought }: DefenseSnapshot, attempt?: string): string {
  const experience = Object.values(brought.heroes).reduce((sum, each) => sum + each, 0);
  return [mission, difficulty, seed, experience, ...(attempt ? [`#${attempt}`] : [])].join(' ');
}

/** What a finished battle adds to a campaign. Endless lends its heroes, so only its score is kept. */
export function resultOf(snapshot: DefenseSnapshot, attempt?: string): CampaignRecord {
  const { mission, brought, score } = snapshot;
  if (mission === 'endless') return { progress: { ...NO_PROGRESS, best: score } };
  const needs = { ...NO_PROGRESS, ...brought, won: mission - 1 };
  const progress = afterMission(needs, snapshot);
  const gains = experienceBy((kind) => (progress.heroes[kind] ?? 0) - (brought.heroes[kind] ?? 0));
  const battles = Object.keys(gains).length ? { [battleName(snapshot, attempt)]: gains } : {};
  return { progress: withEntries(progress, battles), needs };
}

/** Puts the fields and lists in one fixed order, so that equal progress has equal JSON. It drops a ledger. */
export const normalized = (progress: Progress): Progress => mergeProgress(progress, progress);

/** Equal campaigns have equal texts. */
export const textOf = (campaign: Campaign): string =>
  writeRecord({ progress: withEntries(normalized(campaign), campaign.battles) });

const sameProgress = (a: Progress, b: Progress): boolean =>
  JSON.stringify(normalized(a)) === JSON.stringify(normalized(b));

export const includesProgress = (whole: Progress, part: Progress): boolean =>
  sameProgress(whole, mergeProgress(whole, part));

/**
 * A mission that was not yet reached, or was fought with borrowed technology or heroes, does not count. Technology
 * that the campaign's laurels could buy is not borrowed: a choice between devices may have unlearnt it meanwhile.
 */
export const resultCounts = (progress: Progress, { needs = NO_PROGRESS }: CampaignRecord): boolean =>
  includesProgress(progress, canAfford(progress, needs.tech) ? { ...needs, tech: [] } : needs);

export function withResult(campaign: Campaign, result: CampaignRecord): Campaign {
  if (!resultCounts(campaign, result)) return campaign;
  // The technology that was brought to a battle is not learnt by it.
  const tech = result.progress.tech.filter((each) => !result.needs?.tech.includes(each));
  return credited(campaign, { ...result.progress, tech });
}

/** Spent ones too. */
export const laurelsEarned = ({ won, quests }: Progress): number => won + quests.length;

export const canAfford = (progress: Progress, tech: Tech[]): boolean =>
  tech.reduce((sum, each) => sum + TECHNOLOGY[each].cost, 0) <= laurelsEarned(progress);
