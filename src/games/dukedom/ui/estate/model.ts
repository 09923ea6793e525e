import type { Catastrophe, DukedomSnapshot, Enemy, Report, War } from '../../rules/types.ts';

export const MAX_COTTAGES = 24;
const MAX_GRAVES = 9;
const MAX_SOLDIERS = 24;
/** For how many years the graves of a famine stand. */
const GRAVE_YEARS = 5;
/** The granary is full when it holds food and seed for this many years. */
const GRANARY_YEARS = 3;

const PLAYER_COLOUR = 'var(--dukes-player-color, #1a66dc)';
const KING_COLOUR = 'var(--gilt)';
const RIVAL_COLOURS = ['#c62a24', '#23853c', '#8a3ab2', '#e07612'];

/** What the picture shows of a snapshot. Amounts are counts of figures, or shares from 0 to 1. */
export interface EstateModel {
  seed: string;
  year: number;
  /** The share of the duke's life that has passed. */
  life: number;
  /** The share of the plots that are cleared, and the share of those that are sown. */
  cleared: number;
  sown: number;
  crop: 'sown' | 'blighted' | 'thin' | 'golden';
  granary: number;
  cottages: number;
  /** The cottages that stood at the village's height. Those since abandoned are ruins. */
  cottagesBuilt: number;
  graves: number;
  rivals: { colour: string; might: number }[];
  palaceColour: string;
  war: { ours: number; theirs: number; colour: string } | null;
  catastrophe: Catastrophe | null;
}

function colourOf(enemy: Enemy): string {
  if (enemy === 'king') return KING_COLOUR;
  return `var(--dukes-npc-${enemy + 1}-color, ${RIVAL_COLOURS[enemy % RIVAL_COLOURS.length]})`;
}

/** The curve is steep at first, so that both a poor estate and a great one show each change. */
const share = (amount: number, most: number): number => Math.min(1, (amount / most) ** 0.6);

const cottagesFor = (peasants: number): number =>
  Math.min(MAX_COTTAGES, Math.ceil(0.85 * Math.sqrt(peasants)));

function cropOf({ numbers }: DukedomSnapshot, report: Report | null): EstateModel['crop'] {
  if (!report) return 'sown';
  if (report.catastrophe) return 'blighted';
  const averageYield = (numbers.minYield + numbers.maxYield) / 2;
  return report.yield < averageYield - 1 ? 'thin' : 'golden';
}

function gravesOf({ moments, turn }: DukedomSnapshot, report: Report | null): number {
  const famines = moments.filter(({ code, year }) => code === 'famine' && year > turn - GRAVE_YEARS);
  const justStarved = -(report?.ledger.find(({ cause }) => cause === 'starved')?.amount ?? 0);
  const dead = Math.max(justStarved, ...famines.map(({ count }) => count));
  return Math.min(MAX_GRAVES, Math.ceil(Math.sqrt(dead)));
}

function armiesOf({ men, lost, enemyMen, slain, enemy }: War): EstateModel['war'] {
  const largest = Math.max(men + lost, enemyMen + slain);
  const soldiers = (standing: number): number => Math.ceil((MAX_SOLDIERS * standing) / largest);
  return { ours: soldiers(men), theirs: soldiers(enemyMen), colour: colourOf(enemy) };
}

export function modelOf(snapshot: DukedomSnapshot): EstateModel {
  const { numbers, rivals, war, history, grain, land, peasants, age, ending } = snapshot;
  const report = snapshot.current ?? snapshot.report;
  const yearlyNeed = Math.max(1, peasants) * (numbers.ration + numbers.acresEach * numbers.seed);
  return {
    // A snapshot keeps the game's seed secret, but the rivals' names come from it.
    seed: rivals.map(({ name }) => name).join(),
    year: report?.year ?? 0,
    life: (age - numbers.startAge) / (numbers.lastAge - numbers.startAge),
    cleared: share(land, 3500),
    sown: report ? report.planted / Math.max(1, report.planted, land) : 0.85,
    crop: cropOf(snapshot, report),
    granary: Math.min(1, grain / (GRANARY_YEARS * yearlyNeed)),
    cottages: cottagesFor(peasants),
    cottagesBuilt: cottagesFor(Math.max(...history.map((year) => year.peasants))),
    graves: gravesOf(snapshot, report),
    rivals: rivals.map(({ id, vassal, estimate }) =>
      vassal ? { colour: PLAYER_COLOUR, might: 0 } : { colour: colourOf(id), might: share(estimate, 400) },
    ),
    palaceColour: ending === 'crowned' ? PLAYER_COLOUR : KING_COLOUR,
    war: war ? armiesOf(war) : null,
    catastrophe: report?.catastrophe ?? null,
  };
}
