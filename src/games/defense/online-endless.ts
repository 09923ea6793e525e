import type { Game } from '../../engine/contract.ts';
import { startGame } from '../../engine/play.ts';
import type { RankedSolo } from '../../runtime/online-listing.ts';
import { rankingServer } from '../../runtime/ranking.ts';
import type { Services } from '../../runtime/services.ts';
import { ENDLESS_OPTIONS, RANKED_ENDLESS } from './online.ts';
import type { DefenseSnapshot } from './rules/types.ts';

function setupOf(game: Game): string {
  const { mission, difficulty, brought } = game.snapshot() as DefenseSnapshot;
  return JSON.stringify([mission, difficulty, brought]);
}

function play(services: Services): Promise<void> {
  const { tag, games, launcher } = services;
  return launcher.enqueue(async () => {
    const module = await games.load('defense');
    const { seed, guest, note } = await rankingServer(services).start(RANKED_ENDLESS.board.name);
    const game = startGame(module.rules, RANKED_ENDLESS.options(seed));
    const signature = tag.settings.signature(module, ENDLESS_OPTIONS);
    launcher.begin(
      { module, game },
      { signature, restart: () => play(services), extras: { ranked: guest ?? true } },
    );
    tag.notify(note ?? '');
  });
}

/** Ranked endless, as the page starts it and recognises it. */
export const rankedEndless: RankedSolo = {
  mode: 'defense',
  ranked: RANKED_ENDLESS,
  counts: (game, rules) => setupOf(game) === setupOf(startGame(rules, RANKED_ENDLESS.options(game.seed))),
  play,
};
