import { createChecked } from '../../engine/create.ts';
import { MISSIONS } from './content/missions.ts';
import { advise } from './npc/advisor.ts';
import { adviseResearch } from './npc/studies.ts';
import { defenseRules } from './rules/index.ts';
import type { BuildingKind, Difficulty, SoldierKind } from './rules/kinds.ts';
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
  /** The advisor takes these to be locked, and so spends their share on everything else. */
  without?: readonly (BuildingKind | SoldierKind)[];
}

/** Lets the advisor play a mission by commands alone, and returns how it ended. */
export function playMission({ without = [], ...options }: Trial): DefenseSnapshot {
  const game = createChecked(defenseRules, defenseReader, options);
  const excluded: readonly string[] = without;
  const unlocked = game.snapshot().unlocked.filter((kind) => !excluded.includes(kind));
  while (!game.over) {
    const command = advise({ ...game.snapshot(), unlocked });
    if (!command) game.step(TURNS_PER_DECISION);
    else if (!game.dispatch(command).ok)
      throw new Error(`The advisor's "${command.type}" was refused on seed "${options.seed}".`);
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
