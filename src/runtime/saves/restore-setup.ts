import { isRecord } from '../../engine/guards.ts';
import type { OpenedGame } from '../launcher.ts';
import type { Services } from '../services.ts';
import type { Play } from '../session.ts';
import { signatureFields } from '../settings-store.ts';
import type { SettingName } from '../settings.ts';
import type { Stored } from './entries.ts';
import { ignoringFailure } from './ignoring-failure.ts';

interface Signature {
  values: unknown[];
  src: unknown;
  options: object;
}

/** Undefined if it is missing or damaged. */
function parseSignature(signature: unknown): Signature | undefined {
  const parts: unknown = ignoringFailure(() => JSON.parse(signature as string));
  if (!Array.isArray(parts)) return undefined;
  const [values, , src, options] = parts as unknown[];
  return Array.isArray(values) && isRecord(options) ? { values, src, options } : undefined;
}

/**
 * Has Play again and New game deal another game of a stored one's kind. If the player opened it, the settings
 * become its own at once; a script that opens one finds them unchanged. A locked tag keeps its site's.
 */
export function restoreSetup(
  services: Services,
  { module, game }: OpenedGame,
  stored: Stored,
  byPlayer: boolean,
): Pick<Play, 'signature' | 'restart'> {
  const { tag, launcher } = services;
  const { settings } = tag;
  const choose = (name: SettingName, storedValue: unknown): void => {
    const value = settings.parse(name, storedValue == null ? null : String(storedValue));
    if (value !== undefined && value !== settings.all(module)[name]) settings.choose({ [name]: value });
  };
  const parsed = parseSignature(stored.signature);
  const signature = parsed ? stored.signature! : '';
  // A scenario comes from the tag again, even in a game whose campaign would restart it otherwise.
  const fromTag = { signature, restart: parsed?.src ? () => launcher.newGame() : undefined };
  if (settings.get('locked')) return fromTag;
  if (byPlayer && stored.turnDuration) choose('turnDuration', stored.turnDuration);

  const [, day] = /^daily-(\d{4}-\d\d-\d\d)$/.exec(game.seed) ?? [];
  if (day) {
    const restart = async (): Promise<void> =>
      (await tag.download(() => import('../daily.ts'))).playDaily(services, day);
    return { signature, restart };
  }
  // A campaign restarts its own battles, but not a script's scenario.
  if (!parsed || parsed.src || (module.campaign && !('id' in parsed.options))) return fromTag;

  const chooseAll = (): void =>
    signatureFields(module).forEach((name, index) => choose(name, parsed.values[index]));
  if (byPlayer) chooseAll();
  const restart = (): Promise<void> => {
    if (!byPlayer) chooseAll();
    return launcher.newGame(Object.keys(parsed.options).length ? parsed.options : undefined);
  };
  return { signature, restart };
}
