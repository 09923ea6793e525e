import type { GameInput } from '../runtime/game-module.ts';
import type { Services } from '../runtime/services.ts';
import type { Shell } from '../ui/shell.ts';
import { gameKey, isForControl, isInPageOverlay } from './keys.ts';

/** The element that a key was pressed in. */
interface KeyTarget {
  readonly shell: Shell;
  readonly services: Services;
  readonly dialogOpen: boolean;
  readonly input: GameInput | null;
}

/** Gives a key to the game, or else to the shell. Answers whether it is the tag's, and so none of the page's. */
export function routeKey(root: KeyTarget, event: KeyboardEvent): boolean {
  const key = gameKey(event);
  const used = !!key && useKey(root, key, event);
  if (used) event.preventDefault();
  return used || isForControl(event);
}

/** Answers whether the key was used. Space always is, or it would scroll the page. */
function useKey(root: KeyTarget, key: string, event: KeyboardEvent): boolean {
  if (!root.dialogOpen && key !== '?' && root.input?.press(key, event)) return true;
  // With nothing of the game's to close, Escape closes what the page shows the game in. A held key closes one thing.
  if (key === 'Escape' && !root.dialogOpen && isInPageOverlay(event)) return event.repeat;
  const action = actionFor(root, key);
  if (!event.repeat) action?.();
  return !!action || key === ' ';
}

function actionFor(
  { services, shell, dialogOpen, input }: KeyTarget,
  key: string,
): (() => unknown) | undefined {
  const { session, clock, tag } = services;
  const { dialogs, help } = shell;
  if (dialogOpen) return key === 'Escape' ? () => dialogs.close() : undefined;
  if (key === '?') return () => dialogs.open('manual');
  if (!input) return undefined;
  if (key === 'Escape') return () => dialogs.open('menu');
  if (key.toLowerCase() === 'h' && session.store?.playable && tag.offers('hint'))
    return () => help.show('hint');
  if (key === ' ' && clock.pausable && tag.offers('pause')) return () => clock.setPaused(!clock.paused);
  return undefined;
}
