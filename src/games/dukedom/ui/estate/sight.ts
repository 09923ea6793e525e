import type { TagContext } from '../../../../runtime/tag-context.ts';
import type { DukedomSnapshot, Enemy } from '../../rules/types.ts';
import * as art from './figures.ts';

export const COTTAGES = 24;
/** For how many years the graves of a famine stand. */
const MOURNING = 5;
const RIVAL_COLOURS = ['#c62a24', '#23853c', '#8a3ab2', '#e07612'];

/** What each catastrophe strews: a figure, how many of it, and whether in the sky. */
const SCOURGES: Record<string, [art.Figure, number, boolean?][]> = {
  drought: [
    [art.CRACK, 16],
    [art.FLAME, 5],
  ],
  hail: [
    [art.POOL, 4],
    [art.STORM, 9, true],
    [art.HAIL, 30],
  ],
  locusts: [
    [art.LOCUST, 36],
    [art.LOCUST, 18, true],
  ],
  blight: [
    [art.CROW, 11],
    [art.CROW, 6, true],
  ],
};

export const colourOf = (enemy: Enemy): string =>
  enemy === 'king' ? '#d9a93a' : `var(--dukes-npc-${enemy + 1}-color, ${RIVAL_COLOURS[enemy % 4]})`;

/** Under a root, so that both a poor estate and a great one show each change. */
const share = (amount: number, most: number) => Math.min(1, (amount / most) ** 0.6);

/** What the picture shows of a snapshot. Amounts are counts of figures, or shares from 0 to 1. */
export function sightOf(snapshot: DukedomSnapshot) {
  const { numbers, rivals, war, history, land, peasants, turn } = snapshot;
  const harvest = snapshot.current ?? snapshot.report;
  const cottages = (people: number) => Math.min(COTTAGES, Math.ceil(0.85 * Math.sqrt(people)));
  const lean = harvest && harvest.yield < (numbers.minYield + numbers.maxYield) / 2 - 1;
  const starved = snapshot.moments.filter(({ code, year }) => code === 'famine' && year > turn - MOURNING);
  const hungry = harvest?.ledger.find(({ cause }) => cause === 'starved')?.amount ?? 0;
  const dead = Math.max(-hungry, ...starved.map(({ count }) => count));
  const soldiers = (men: number) =>
    Math.ceil((24 * men) / Math.max(war!.men + war!.lost, war!.enemyMen + war!.slain));
  const ours = 'var(--dukes-player-color, #1a66dc)';
  return {
    // A snapshot keeps the game's seed secret, but the rivals' names come from it.
    seed: rivals.map(({ name }) => name).join(),
    year: harvest?.year ?? 0,
    life: (snapshot.age - numbers.startAge) / (numbers.lastAge - numbers.startAge),
    land: share(land, 3500),
    sown: harvest ? harvest.planted / Math.max(1, harvest.planted, land) : 0.85,
    crop: !harvest ? 'sown' : harvest.catastrophe ? 'blighted' : lean ? 'thin' : 'golden',
    /** Full when it holds food and seed for three years. */
    stores: Math.min(
      1,
      snapshot.grain / (3 * Math.max(1, peasants) * (numbers.ration + numbers.acresEach * numbers.seed)),
    ),
    cottages: cottages(peasants),
    /** The cottages that stood at the village's height. */
    built: cottages(Math.max(...history.map((year) => year.peasants))),
    graves: Math.min(9, Math.ceil(Math.sqrt(dead))),
    rivals: rivals.map(({ id, vassal, estimate }) => ({
      colour: vassal ? ours : colourOf(id),
      might: vassal ? 0 : share(estimate, 400),
    })),
    royal: snapshot.ending === 'crowned' ? ours : colourOf('king'),
    war: war && { ours: soldiers(war.men), theirs: soldiers(war.enemyMen), colour: colourOf(war.enemy) },
    scourge: SCOURGES[harvest?.catastrophe ?? ''] ?? [],
  };
}

export type Sight = ReturnType<typeof sightOf>;

/** The picture in a sentence. */
export function describe(
  { land, peasants, grain }: DukedomSnapshot,
  sight: Sight,
  t: TagContext['t'],
): string {
  const besides = sight.war ? t('estate.war') : sight.graves ? t('estate.graves') : '';
  return t('estate.picture', { land, peasants, grain, crop: t(`estate.${sight.crop}`), besides });
}
