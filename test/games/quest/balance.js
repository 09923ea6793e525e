import { isMet } from '../../../src/cli/report.ts';
import { questSimulation } from '../../../src/games/quest/simulation.ts';

/** Runs the simulation on so many seeds. Gives how many targets it has, and those that it missed. */
export async function checkBalance(games) {
  const unset = () => undefined;
  const flags = { whole: () => games, text: unset, keyword: unset };
  const { targets } = await questSimulation.run({ players: [], flags, progress: unset });
  return { targets: targets.length, missed: targets.filter((target) => !isMet(target)) };
}
