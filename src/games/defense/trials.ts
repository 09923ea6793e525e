import { createChecked } from '../../engine/create.ts';
import { MISSIONS } from './content/missions.ts';
import { advise } from './npc/advisor.ts';
import { adviseResearch } from './npc/studies.ts';
import { defenseRules } from './rules/index.ts';
import type { Difficulty } from './rules/kinds.ts';
import { afterMission, NO_PROGRESS, research, type Progress } from './rules/progress.ts';
import { defenseReader } from './rules/reader.ts';
import type { DefenseSnapshot } from './rules/view.ts';

/** The advisor looks at a battle once a second, since no person is quicker. */
const TURNS_PER_DECISION = 20;

export interface Trial {
  seed: string;
  difficulty: Difficulty;
  mission: number | 'endless';
  progress?: Progress;
  /** By default, the advisor. It gives `null` to let the battle run. */
  player?: typeof advise;
  /** The player takes these to be locked, and so spends their share on everything else. */
  without?: Readonly<DefenseSnapshot['unlocked']>;
}

/** Lets a player play a mission by commands alone, and returns how it ended. */
export function playMission({ player = advise, without = [], ...options }: Trial): DefenseSnapshot {
  const game = createChecked(defenseRules, defenseReader, options);
  const unlocked = game.snapshot().unlocked.filter((kind) => !without.includes(kind));
  while (!game.over) {
    const command = player({ ...game.snapshot(), unlocked });
    if (!command) game.step(TURNS_PER_DECISION);
    else if (!game.dispatch(command).ok)
      throw new Error(`The player's "${command.type}" was refused on seed "${options.seed}".`);
  }
  return game.snapshot();
}

/** Spends laurels as the advisor would. */
function spendLaurels(progress: Progress): Progress {
  const tech = adviseResearch(progress);
  return tech ? spendLaurels(research(progress, tech) as Progress) : progress;
}

/** Plays the missions in order, each with the progress earned so far, and stops at the first defeat. */
export function playCampaign(seed: string, difficulty: Difficulty, onMissionEnd = () => {}) {
  const played: { progress: Progress; end: DefenseSnapshot }[] = [];
  let progress = NO_PROGRESS;
  for (let mission = 1; mission <= MISSIONS.length && progress.won === mission - 1; mission++) {
    const end = playMission({ seed, difficulty, mission, progress });
    played.push({ progress, end });
    progress = spendLaurels(afterMission(progress, end));
    onMissionEnd();
  }
  return played;
}
