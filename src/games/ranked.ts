import { startGame } from '../engine/play.ts';
import { randomSeed } from '../engine/random.ts';
import type { Ranking } from '../online/account/games.ts';
import type { Session } from '../runtime/session.ts';
import { ENDLESS_OPTIONS } from './defense/online.ts';
import type { DefenseSnapshot } from './defense/rules/view.ts';

const terms = ({ mission, difficulty, brought }: DefenseSnapshot): string =>
  JSON.stringify([mission, difficulty, brought]);

function playEndless(session: Session): Promise<void> {
  return session.inTurn(async () => {
    const module = await session.loadModule('defense');
    const game = startGame(module.rules, { ...ENDLESS_OPTIONS, seed: randomSeed() });
    session.begin(module, game, session.tag.setup.signature(module, ENDLESS_OPTIONS));
    session.again = () => playEndless(session);
  });
}

/** The solo games that have a leaderboard. Only a tag with `server` downloads this. */
export const RANKINGS: Ranking[] = [
  {
    board: 'daily',
    mode: 'conquest',
    counts: (game) => /^daily-\d{4}-\d\d-\d\d$/.test(game.seed) && game.snapshot().outcome === 'won',
    async play(session) {
      const { playDaily } = await session.tag.download(() => import('../runtime/daily.ts'));
      session.tag.setup.switchTo('conquest');
      await playDaily(session);
    },
  },
  {
    board: 'endless',
    mode: 'defense',
    counts: (game, { rules }) =>
      terms(game.snapshot() as DefenseSnapshot) ===
      terms(startGame(rules, { ...ENDLESS_OPTIONS, seed: game.seed }).snapshot() as DefenseSnapshot),
    play: playEndless,
  },
];
