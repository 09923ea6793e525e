import type { MatchKind, RoomOptions } from '../../protocol/match-kind.ts';
import type { Settings } from '../../runtime/settings.ts';

/** Where a page wants to play. It is stored in `sessionStorage` as it is, so its fields keep their names. */
export interface JoinOptions {
  /** The name of a `MatchKind`. */
  match: string;
  /** Null asks for a quick match. */
  room: string | null;
  watch: boolean;
  /** The options of the room, if it has to be created. They override those that the attributes give. */
  terms?: Partial<RoomOptions>;
  /** The room's name was typed, and nobody has yet been met there to show that it was typed right. */
  unproven?: boolean;
  /** Leads back to a seat that this tab has held. */
  ticket?: string;
  /** The seed of the game that was being played there, by which a lost room is told from a new one. */
  underWay?: string;
}

/** The options that a tag's settings give a new room. Each option takes the setting of its own name. */
export function roomOptionsFrom(kind: MatchKind, settings: Settings): Partial<RoomOptions> {
  const players = Math.min(settings.players, kind.players.max);
  const values: Record<string, unknown> = { ...settings, seats: Math.max(players, settings.npcs + 1) };
  const options: Partial<RoomOptions> = { players, seed: settings.seed };
  for (const [name, { ignoresAttribute }] of Object.entries(kind.options)) {
    const value = values[name];
    if (!ignoresAttribute && (typeof value === 'string' || typeof value === 'number')) options[name] = value;
  }
  return options;
}

/** Random letters and digits, none of which looks like another. */
export const randomWord = (length: number): string =>
  Array.from(
    crypto.getRandomValues(new Uint8Array(length)),
    (byte) => 'abcdefghijkmnpqrstuvwxyz23456789'[byte % 32],
  ).join('');
