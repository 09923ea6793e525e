import { startGame } from '../../engine/play.ts';
import { randomSeed } from '../../engine/random.ts';
import type { MatchKind, RoomOptions } from '../../protocol/match-kind.ts';
import type { Services } from '../../runtime/services.ts';

/**
 * Starts a game like a quick match's, against the computer and on this page alone. That leaves the room. It has no
 * signature, so `autostart` never resumes its autosave in place of the player's solo game.
 */
export function playPractice(
  services: Services,
  match: MatchKind,
  options: RoomOptions,
  name: string,
): Promise<void> {
  const { tag, launcher, session } = services;
  const restart = (): Promise<void> => playPractice(services, match, options, name);
  return launcher.enqueue((module) => {
    // A rival may have come at the last moment.
    if (session.store?.shared) return;
    const game = startGame(module.rules, match.practice!(options, randomSeed(), name));
    launcher.begin({ module, game }, { restart, extras: { assisted: !!module.assist } });
    tag.notify(tag.t('practice.begun'));
  });
}
