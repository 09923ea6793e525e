import type { Settings } from '../../runtime/settings.ts';
import type { SettingsStore } from '../../runtime/settings-store.ts';
import { MATCHES, type MatchKind, type RoomOptions } from '../stand-in-games.ts';

/** Where a page wants to play. */
export interface Wish {
  match: MatchKind;
  /** Null asks for a quick match. */
  room: string | null;
  watch: boolean;
  /** Over those that the attributes give. */
  terms?: Partial<RoomOptions>;
  /** The room's name was typed, and nobody has yet been met there to show that it was typed right. */
  unproven?: boolean;
  /** Leads back to a seat that this tab has held. */
  ticket?: string;
  /** The seed of the game that was being played there, by which a lost room is told from a new one. */
  underWay?: string;
}

const KINDS = Object.keys(MATCHES) as MatchKind[];

/** The online games of the modes that the tag offers. */
export const matchesOf = (settings: SettingsStore): MatchKind[] =>
  KINDS.filter((kind) => [settings.get('mode'), ...settings.modes].includes(MATCHES[kind].mode));

/** The online game that the attributes name, if the game on show has one. */
export function matchOf(settings: SettingsStore): MatchKind | undefined {
  const kinds = KINDS.filter((kind) => MATCHES[kind].mode === settings.get('mode'));
  return kinds.find((kind) => kind === settings.get('match')) ?? kinds[0];
}

export function termsOf(match: MatchKind, settings: Settings): Partial<RoomOptions> {
  const { seed, difficulty, rules, npcs, neutrals, gridWidth, gridHeight, turnDuration } = settings;
  const players = Math.min(settings.players, MATCHES[match].most);
  if (match !== 'conquest') return { players, seed };
  const seats = Math.max(players, npcs + 1);
  const realm = { gridWidth, gridHeight, ...(neutrals !== null && { neutrals }) };
  return { players, seats, seed, difficulty, rules, turnDuration, ...realm };
}

/** Random letters and digits, none of which looks like another. */
export const randomWord = (length: number): string =>
  Array.from(
    crypto.getRandomValues(new Uint8Array(length)),
    (byte) => 'abcdefghijkmnpqrstuvwxyz23456789'[byte % 32],
  ).join('');
