import { isMet } from '../../../src/cli/report.ts';
import { dukedomSimulation } from '../../../src/games/dukedom/simulation.ts';

/** Runs the simulation on so many seeds. Gives how many targets it has, and those that it missed. */
export async function checkBalance(games) {
  const unset = () => undefined;
  const flags = { whole: () => games, text: unset, keyword: unset };
  const { targets } = await dukedomSimulation.run({ players: [], flags, progress: unset });
  return { targets: targets.length, missed: targets.filter((target) => !isMet(target)) };
}
