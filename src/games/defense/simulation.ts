import { seedRun } from '../../engine/seed-run.ts';
import type { Simulation } from '../../engine/simulation.ts';
import { HARD_BATTLES, hardTable, hardTargets, measureHard } from './simulation/hard.ts';
import { measureNormal, NORMAL_BATTLES, normalTable, normalTargets } from './simulation/normal.ts';
import { summarize, type Play } from './simulation/results.ts';
import { playMission } from './trials.ts';

const RUN = seedRun('Defense', 'seeds', 1, 1000);

export const defenseSimulation: Simulation = {
  summary:
    'the balance of defense\n  The advisor plays the campaign, then missions with handicaps. Naive players try them too.',
  flags: { ...RUN.flags, 'only-hard': { effect: 'plays only the trials at hard' } },
  async run(request) {
    const { games, seed, seeds } = RUN.read(request);
    const onlyHard = request.flags.has('only-hard');
    const battles = games * (HARD_BATTLES + (onlyHard ? 0 : NORMAL_BATTLES));
    let done = 0;
    const countBattle = () => request.progress(++done, battles);
    const play: Play = (trial) => {
      countBattle();
      return summarize(playMission(trial));
    };
    const normal = onlyHard ? undefined : measureNormal(seeds, play, countBattle);
    const hard = measureHard(seeds, play);
    return {
      data: { games, seed, ...normal, hard },
      sections: [
        `Seeds: ${games}, beginning "${seed}". The advisor looks at a battle once a second.`,
        ...(normal
          ? [
              normalTable(normal),
              `Endless at normal ends in wave ${normal.endless.map(({ wave }) => wave).join(', ')}.`,
            ]
          : []),
        hardTable(hard),
      ],
      targets: [...(normal ? normalTargets(normal, games) : []), ...hardTargets(hard)],
    };
  },
};
