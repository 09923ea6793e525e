import type { View } from '../../rules/forecast.ts';
import { prizesOf } from '../../rules/prizes.ts';
import type { ConquestCommand, ConquestState } from '../../rules/types.ts';
import type { CastleIndex } from '../castle-index.ts';
import { chooseMarches } from './marches.ts';
import { PACE } from './outlook.ts';
import { survey } from './survey.ts';
import { Terrain } from './terrain.ts';
import { chooseTraining, dropSlowWork } from './training.ts';
import { weightsFor } from './weights.ts';

/** One look plans marches from this many castles, or from an eighth of a larger realm. The rest wait their turn. */
const CASTLES_A_LOOK = 6;
const MOST_ROUNDS = 8;
/** A look surveys the whole map, so it waits `PACE` turns for every this many castles. */
const CASTLES_A_PACE = 320;

/** The level that looks ahead. It remembers nothing between looks, so a saved game goes on as it would have. */
export function createMaster(
  view: View & Pick<ConquestState, 'goal'>,
  castleIndex: CastleIndex,
  weights = weightsFor(view.numbers),
): (seat: number) => ConquestCommand[] {
  const terrain = new Terrain(castleIndex, view.numbers, weights.reach);
  // Behind walls, troops are slow to train and marches can wait.
  const leastRounds = view.numbers.walls ? 3 : 1;
  const pace = PACE * Math.ceil(view.castles.length / CASTLES_A_PACE);
  return (seat) => {
    if ((view.turn + seat) % pace) return [];
    const position = survey(view, seat, terrain, weights, prizesOf(view.goal));
    const owned = position.posts.filter(({ castle }) => castle.owner === seat);
    const rounds = Math.max(leastRounds, Math.min(MOST_ROUNDS, Math.ceil(owned.length / CASTLES_A_LOOK)));
    const round = Math.floor(view.turn / pace) % rounds;
    const sources = owned.filter((post, index) => index % rounds === round || post.outlook.falls);
    return [
      ...owned.flatMap((post) => dropSlowWork(position, post)),
      ...chooseMarches(position, sources),
      ...owned.flatMap((post) => chooseTraining(position, post, pace)),
    ];
  };
}
