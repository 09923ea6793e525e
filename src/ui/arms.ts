// Coats of arms, which tell players apart by colour and by pattern. A player's `place` chooses theirs.
import { html, type TemplateResult } from 'lit';

/** The outline of every coat of arms, in a box of 20 by 24. */
export const SHIELD = 'M1 1h18v11q0 7-9 11q-9-4-9-11z';
export const SHIELD_METAL = 'var(--pale)';
export const SHIELD_INK = 'var(--outline)';

/** A colour and a pattern for the player, then for each rival. Patterns fit the shield without clipping. */
const BLAZONS = [
  ['#1a66dc', 'M8 1h4v7h7v4h-7v10l-2 1-2-1V12H1V8h7z'], // cross
  ['#c62a24', 'M10 5l8 10-2 4-6-8-6 8-2-4z'], // chevron
  ['#23853c', 'M1 1h3l14 15-3 4L1 5z'], // bend
  ['#8a3ab2', 'M10 4l6 7-6 8-6-8z'], // lozenge
  ['#e07612', 'M1 5h18v3H1zM1 11h18l-.5 4h-17z'], // bars
  ['#0e9099', 'M1 1h9v22q9-4 9-11V11H1z'], // quarterly
  ['#d4479a', 'M10 6a5 5 0 1 0 .1 0z'], // roundel
  ['#b39a08', 'M7 1h6v20l-3 2-3-2z'], // pale
  ['#77431c', 'M1 1h18v5l-3 4-3-4-3 4-3-4-3 4-3-4z'], // indented chief
  ['#252f70', 'M10 3l2 6h6l-5 4 2 6-5-4-5 4 2-6-5-4h6z'], // mullet
  ['#74a81e', 'M4 1h12l-6 18z'], // pile
  ['#7c1638', 'M5 4l5 5 5-5 2 2-5 5 4 5-2 2-4-5-4 5-2-2 4-5-5-5z'], // saltire
  ['#4aa3e0', 'M10 1v22q9-4 9-11V1z'], // per pale
  ['#e0705e', 'M4 4h4v5H4zM12 4h4v5h-4zM8 12h4v5H8z'], // billets
  ['#17503f', 'M5 6a6 6 0 1 0 10 0a5 6 0 1 1-10 0z'], // crescent
  ['#9682dc', 'M1 1h9v10H1z'], // canton
] as const;

const blazon = (place: number) => BLAZONS[place % BLAZONS.length];

export const NEUTRAL_COLOR = 'var(--dukes-neutral-color, #85817a)';

/**
 * A CSS colour that follows the theme. Unthemed, it is the same on every person's screen. A theme's colour for
 * the player goes to `ownPlace`, whose colour goes to place 0.
 */
export function armsColor(place: number, ownPlace: number): string {
  const themed = place === ownPlace ? 0 : place || ownPlace;
  return `var(--dukes-${themed ? `npc-${themed}` : 'player'}-color, ${blazon(place)[0]})`;
}

/** The path of the pattern on a shield. */
export const armsPattern = (place: number): string => blazon(place)[1];

export const coatOfArms = (color: string, pattern: string): TemplateResult =>
  html`<svg class="arms" width="20" height="24" viewBox="0 0 20 24" aria-hidden="true">
    <path d=${SHIELD} .style=${`fill: ${color}`}></path>
    <path d=${pattern} .style=${`fill: ${SHIELD_METAL}`}></path>
    <path d=${SHIELD} fill="none" .style=${`stroke: ${SHIELD_INK}`} stroke-width="1.4"></path>
  </svg>`;
