import { createRandom } from '../../../engine/random.ts';
import { ENDLESS, MISSIONS } from '../content/missions.ts';
import { NUMBERS } from '../content/numbers.ts';
import { onslaughtNumbers } from '../content/onslaught.ts';
import { TECHNOLOGY } from '../content/technology.ts';
import { enlist, muster } from './army.ts';
import { Front } from './front.ts';
import { BONUSES, HEROES, POWERS, SOLDIERS, tabulate } from './kinds.ts';
import { usualProgress } from './progress.ts';
import { raised, share } from './stats.ts';
import type { DefenseSetup, DefenseState, Kingdom } from './types.ts';

/** Cells before the castle at which the army first stands. */
const VANGUARD = 3;

export const numbersFor = ({ difficulty, mission }: Pick<DefenseSetup, 'difficulty' | 'mission'>) =>
  difficulty === 'hard' && mission !== 'endless' ? onslaughtNumbers(mission) : NUMBERS;

export function createState(
  {
    seed,
    difficulty,
    mission,
    progress = usualProgress(mission),
    players = 1,
    duel,
    numbers: own,
    isMatch,
    isPractice,
  }: DefenseSetup,
  plan = mission === 'endless' ? ENDLESS : MISSIONS[mission - 1],
  numbers = own ?? numbersFor({ difficulty, mission }),
): DefenseState {
  const { landscape, map, waves, quest } = plan;
  const known = progress.tech.map((tech) => TECHNOLOGY[tech]);
  const bonus = tabulate(BONUSES, (name) => known.reduce((sum, tech) => sum + (tech.bonus?.[name] ?? 0), 0));
  const hp = raised(numbers.castle, bonus.castleHp);
  if (!duel) bonus.income += (players - 1) * numbers.allies.income;
  const kingdoms = Array.from({ length: players }, (_, seat): Kingdom => ({
    field: duel ? seat : 0,
    gold: share(plan.gold, numbers.difficulties[difficulty].gold),
    food: plan.food,
    brought: { tech: [...progress.tech], heroes: { ...progress.heroes } },
    bonus,
    unlocked: [...new Set([...plan.unlocked, ...known.flatMap(({ unlocks = [] }) => unlocks)])],
    rally: { x: 0, y: 0 },
    army: [],
    weapons: tabulate(SOLDIERS, () => 0),
    experience: tabulate(HEROES, (hero) => progress.heroes[hero] ?? 0),
    cooldowns: tabulate(POWERS, () => 0),
    deeds: [],
    ready: false,
    plunder: 0,
  }));
  const state: DefenseState = {
    seed,
    turn: 0,
    difficulty,
    mission,
    ...structuredClone({ landscape, map, waves, numbers }),
    phase: 'building',
    wave: 0,
    clock: 0,
    lastId: 0,
    fields: Array.from({ length: duel ? players : 1 }, () => ({
      castle: { hp, maxHp: hp },
      buildings: [],
      enemies: [],
      shots: [],
      spells: [],
      undefended: 0,
      ending: null,
      score: 0,
      quest: quest && { ...quest, reward: { ...quest.reward }, count: 0, state: 'open' },
      history: [],
      raids: [{}, {}],
      random: createRandom(seed).state(),
    })),
    kingdoms,
    ...(isMatch && { isMatch }),
    ...(isPractice && { isPractice }),
  };
  kingdoms.forEach((kingdom, seat) => {
    const front = new Front(state, kingdom.field, () => {});
    // Allies stand one before the other.
    kingdom.rally = { ...(front.routes[0].at(-VANGUARD - (duel ? 0 : seat)) ?? front.castle) };
    for (const kind of plan.soldiers) enlist(state, kingdom, kind, kingdom.rally);
    muster(front);
  });
  return state;
}
