import { mix } from '../../../../../ui/canvas/painter.ts';
import { trimOr } from '../../../../../ui/tint.ts';

export const INK = 'var(--outline)';
export const SHADE = '#1113';
export const GOLD = trimOr('#f4c542');
export const PALE = 'var(--pale)';
export const STEEL = '#d5dde2';
export const IRON = '#4a4650';
export const WOOD = '#9a6230';
export const SKIN = '#f5c9a0';
export const BLOOD = '#d3281f';
export const FIRE = '#ff8a1e';
export const VENOM = '#9be22d';
export const ARCANE = '#c77dff';
export const FROST = '#8fe6ff';
export const STONE = `light-dark(${mix(PALE, 92, INK)}, ${mix(GOLD, 22, mix(PALE, 75, INK))})`;
/** Lit after dark. */
export const WINDOW = `light-dark(${INK}, ${trimOr('#ffb640')})`;

const OTHER_PLAYERS = ['#e07612', '#0e9099', '#d4479a'];

/** A kingdom's colour, by its place counted from the player's own. Red is kept for the Dark Army. */
export function kingdomColor(place = 0): string {
  if (place === 0) return 'var(--dukes-player-color, #1a66dc)';
  return `var(--dukes-npc-${place}-color, ${OTHER_PLAYERS[(place - 1) % OTHER_PLAYERS.length]})`;
}

/** A seat's colour on the screen of the player in `ownSeat`. */
export function seatColor(seat: number, ownSeat: number): string {
  if (seat === ownSeat) return kingdomColor();
  return kingdomColor(seat < ownSeat ? seat + 1 : seat);
}
