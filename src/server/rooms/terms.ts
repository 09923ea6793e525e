import { MAX_DUKES, MIN_GRID } from '../../games/conquest/rules/options.ts';
import { capacity } from '../../games/conquest/rules/placement.ts';
import { PRESETS } from '../../games/conquest/rules/presets.ts';
import { MATCHES, type MatchKind, type Terms } from '../../online/protocol.ts';
import { LIMITS } from './limits.ts';

export type Wishes = { [Name in keyof Terms]?: Terms[Name] | null };

const clamp = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, Math.round(value)));

/** The nearest terms to those wished for that are cheap to play. */
export function settleTerms(match: MatchKind, wishes: Wishes): Terms {
  const { least, most } = MATCHES[match];
  const { realm } = PRESETS;
  const players = clamp(wishes.players ?? least, least, most);
  let gridWidth = clamp(wishes.gridWidth ?? realm.gridWidth, MIN_GRID, LIMITS.gridSide);
  let gridHeight = clamp(wishes.gridHeight ?? realm.gridHeight, MIN_GRID, LIMITS.gridSide);
  // Neutrals and NPCs give way on a small grid, but people cannot.
  while (capacity(gridWidth, gridHeight) < players) {
    if (gridWidth <= gridHeight) gridWidth += 10;
    else gridHeight += 10;
  }
  const fit = capacity(gridWidth, gridHeight);
  const seats = clamp(wishes.seats ?? players, players, Math.min(MAX_DUKES, fit));
  const neutrals = clamp(wishes.neutrals ?? realm.neutrals, 0, Math.min(LIMITS.neutrals, fit - seats));
  const castles = seats + neutrals;
  const quickest =
    castles > LIMITS.castles.free ? castles * LIMITS.castles.duration : LIMITS.turnDuration.least;
  return {
    players,
    seats,
    seed: wishes.seed || null,
    difficulty: wishes.difficulty ?? 'normal',
    rules: wishes.rules ?? 'original',
    gridWidth,
    gridHeight,
    neutrals,
    turnDuration: clamp(wishes.turnDuration ?? 200, quickest, LIMITS.turnDuration.most),
  };
}

/** Strangers choose only how many they are. Two of them get the small map, for a short game. */
export function quickTerms(match: MatchKind, wishes: Wishes): Terms {
  const { players } = settleTerms(match, { players: wishes.players });
  return settleTerms(match, { ...(players === 2 ? PRESETS.skirmish : PRESETS.realm), players });
}
