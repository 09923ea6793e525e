import { TECHNOLOGY, TECHS } from '../content/technology.ts';
import type { Tech } from '../content/technology.ts';
import { HEROES } from './kinds.ts';
import type { HeroKind } from './kinds.ts';
import type { DefenseSnapshot } from './view.ts';

/** What a player carries from one mission to the next. */
export interface Progress {
  /** Missions won, in order. */
  won: number;
  /** Missions that were won with their side quest met. */
  quests: number[];
  tech: Tech[];
  /** Experience. */
  heroes: Partial<Record<HeroKind, number>>;
  /** The best score in endless. */
  best: number;
}

export const NO_PROGRESS: Progress = { won: 0, quests: [], tech: [], heroes: {}, best: 0 };

/** A row for each mission won: what a usual player then learns, and the paladin's experience by then. */
const USUAL: [learnt: Tech[], experience: number][] = [
  [['drill', 'masonry'], 100],
  [[], 400],
  [['stewardship', 'firestorm'], 800],
  [[], 1300],
  [['bastions'], 1900],
  [[], 2600],
  [['engineering'], 3400],
  [['stormcraft'], 4300],
  [[], 5300],
];

/** What a player who meets every other side quest has by this mission. It is the default for `progress`. */
export function usualProgress(mission: number | 'endless'): Progress {
  const rows = USUAL.slice(0, mission === 'endless' ? undefined : mission - 1);
  const experience = (joined: number) => rows[rows.length - 1 - joined]?.[1] ?? 0;
  return mergeProgress(NO_PROGRESS, {
    won: rows.length,
    quests: rows.map((_, index) => index + 1).filter((number) => number % 2),
    tech: rows.flatMap(([learnt]) => learnt),
    heroes: { paladin: experience(0), ranger: experience(1), sorceress: experience(3) },
    best: 0,
  });
}

/** The best of both, in one fixed order, so that merging again changes nothing. */
export function mergeProgress(a: Progress, b: Progress): Progress {
  const heroes = HEROES.map((kind) => [kind, Math.max(a.heroes[kind] ?? 0, b.heroes[kind] ?? 0)]);
  return {
    won: Math.max(a.won, b.won),
    quests: [...new Set([...a.quests, ...b.quests])].sort((one, other) => one - other),
    tech: TECHS.filter((tech) => a.tech.includes(tech) || b.tech.includes(tech)),
    heroes: Object.fromEntries(heroes.filter(([, experience]) => experience)),
    best: Math.max(a.best, b.best),
  };
}

/** Heroes keep their experience even in defeat. A victory out of order does not advance the campaign. */
export function afterMission(progress: Progress, snapshot: DefenseSnapshot): Progress {
  const { mission, ending, quest, heroes, score } = snapshot;
  const won = mission !== 'endless' && ending === 'victory' && mission <= progress.won + 1 ? mission : 0;
  return mergeProgress(progress, {
    won,
    quests: won && quest?.state === 'met' ? [won] : [],
    tech: [],
    heroes: Object.fromEntries(heroes.map(({ kind, experience }) => [kind, experience])),
    best: mission === 'endless' ? score : 0,
  });
}

/** Laurels not yet spent. A mission won earns one, and its side quest another. */
export const laurels = ({ won, quests, tech }: Progress): number =>
  Math.max(
    0,
    tech.reduce((left, known) => left - TECHNOLOGY[known].cost, won + quests.length),
  );

export function research(progress: Progress, tech: Tech): Progress | 'locked' | 'no-laurels' | 'known' {
  const { cost, needs } = TECHNOLOGY[tech];
  if (progress.tech.includes(tech)) return 'known';
  if (needs && !progress.tech.includes(needs)) return 'locked';
  if (laurels(progress) < cost) return 'no-laurels';
  return mergeProgress(progress, { ...NO_PROGRESS, tech: [tech] });
}
