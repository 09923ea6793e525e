/**
 * One mark of a drawing, which runs from -100 to 100 on both axes. Without a width it is a filled shape, and
 * with one a thick line. Both are outlined in ink, unless the colour is written as `#rgba`, in four digits.
 */
export type Stroke = [color: string, path: string, width?: number];
export type Art = Stroke[];

export const isTranslucent = (color: string): boolean => color.length === 5;

export const INK = '#24160b';
export const SHADE = '#2103';
export const GILT = '#f4c542';
export const PALE = '#fff3d2';
export const STEEL = '#d5dde2';
export const IRON = '#4a4650';
export const WOOD = '#9a6230';
export const SKIN = '#f5c9a0';
export const BLOOD = '#d3281f';
export const FIRE = '#ff8a1e';
export const VENOM = '#9be22d';
export const ARCANE = '#c77dff';
export const FROST = '#8fe6ff';
export const STONE = 'light-dark(#e9dfc8, #cdb78e)';
/** Lit after dark. */
export const WINDOW = 'light-dark(#3a2412, #ffb640)';

const RIVALS = ['#e07612', '#0e9099', '#d4479a'];

/** The colour of a seat's kingdom, counted from the player's own. Red is kept for the Dark Army. */
export const livery = (place = 0): string =>
  place
    ? `var(--dukes-npc-${place}-color, ${RIVALS[(place - 1) % 3]})`
    : 'var(--dukes-player-color, #1a66dc)';

/** A seat's colour on the screen of the player in `ownSeat`. */
export function seatLivery(seat: number, ownSeat: number): string {
  if (seat === ownSeat) return livery();
  return livery(seat < ownSeat ? seat + 1 : seat);
}

export const disc = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;

/** Joins a path for each of `count` things. */
export const times = (count: number, path: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => path(index)).join('');

export const flame = (x: number, y: number, size: number): Art =>
  [FIRE, '#fe6f'].map((color, core) => {
    const s = size / (core + 1);
    return [
      color,
      `M${x} ${y}c${-s} 0 ${-s} ${-s} ${-s / 2} ${-s * 1.4}l${s / 4} ${s / 3}l${s / 3} ${-s}c${s} ${s} ${s} ${s * 2} 0 ${s * 2.07}z`,
    ];
  });
