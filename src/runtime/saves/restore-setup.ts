import { isRecord } from '../../engine/guards.ts';
import type { OpenedGame } from '../launcher.ts';
import type { Services } from '../services.ts';
import type { Play } from '../session.ts';
import { signatureFields } from '../settings-store.ts';
import type { SettingName } from '../settings.ts';
import type { Stored } from './entries.ts';
import { ignoringFailure } from './ignoring-failure.ts';

/** The parts of a signature, or undefined if it is missing or damaged. */
function parseSignature(
  signature: unknown,
): { values: unknown[]; src: unknown; options: object } | undefined {
  const parts: unknown = ignoringFailure(() => JSON.parse(signature as string));
  if (!Array.isArray(parts)) return undefined;
  const [values, , src, options] = parts as unknown[];
  return Array.isArray(values) && isRecord(options) ? { values, src, options } : undefined;
}

/**
 * Makes the settings those that a stored game was played with, as if the player had just chosen them, so that
 * Play again and New game deal another of its kind. A locked tag keeps its site's.
 */
export function restoreSetup(
  services: Services,
  { module, game }: OpenedGame,
  stored: Stored,
): Pick<Play, 'signature' | 'restart'> {
  const { tag, launcher } = services;
  const { settings } = tag;
  const choose = (name: SettingName, stored: unknown): void => {
    const value = settings.parse(name, stored == null ? null : String(stored));
    if (value !== undefined && value !== settings.all(module)[name]) settings.choose({ [name]: value });
  };
  const parsed = parseSignature(stored.signature);
  const signature = parsed ? stored.signature! : '';
  if (settings.get('locked')) return { signature };
  if (stored.turnDuration) choose('turnDuration', stored.turnDuration);

  const [, day] = /^daily-(\d{4}-\d\d-\d\d)$/.exec(game.seed) ?? [];
  if (day) {
    const restart = async (): Promise<void> =>
      (await tag.download(() => import('../daily.ts'))).playDaily(services, day);
    return { signature, restart };
  }
  // A campaign restarts its own battles, and a scenario comes from the tag's `src`.
  if (!parsed || parsed.src || module.campaign) return { signature };
  signatureFields(module).forEach((name, index) => choose(name, parsed.values[index]));
  const scripted = Object.keys(parsed.options).length > 0;
  return { signature, restart: scripted ? () => launcher.newGame(parsed.options) : undefined };
}
